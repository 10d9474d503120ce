<!-- The amulets that can be used beside a question, and what those in use do to it. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Art from '../art/Art.svelte';
  import { amuletFace } from '../cards/crossroads';
  import { t } from '../messages';
  import { offer, parse } from '../table';
  import type { Controls } from '../types';

  let { controls }: { controls: Controls } = $props();

  const { options, amulets_in_use: inUse } = $derived(controls.frame.view);
  const usable = $derived(
    options.flatMap(({ action }) => {
      const [verb, [id]] = parse(action);
      return verb === 'use' && id !== 'none' ? id : [];
    }),
  );
  // Health bears only on which option comes first.
  const bearing = $derived(inUse.filter((id) => id !== 'health'));
</script>

{#each bearing as id (id)}
  <p><Art picture={amuletFace(id).picture} size={28} />{t.find(`in-use-${id}`)}</p>
{/each}
{#each usable as id (id)}
  {const { picture, name, effect } = $derived(amuletFace(id))}
  {const label = $derived(t('action-use', { amulet: name }))}
  <button
    type="button"
    class="button"
    {@attach target(() => ({
      ...offer(controls, `use ${id}`),
      label,
      detail: effect,
      plain: true,
    }))}
  >
    <Art {picture} size={28} />{label}
    <HintBadge hints={controls.hints} action="use {id}" />
  </button>
{/each}

<style>
  button {
    position: relative;
    padding-left: 6px;
    border-color: #f0a500;
    box-shadow: 0 0 7px 1px #ffc531cc;
  }
  p {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: 0;
    font-size: 14px;
    font-weight: 600;
  }
</style>
