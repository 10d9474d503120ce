<!-- How many of each of Crossroads' cards are left. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Art from '../art/Art.svelte';
  import { crest } from '../art/icons';
  import { t } from '../messages';
  import { supplyOf } from '../supply';
  import { nameOf } from '../text/names';
  import type { Frame } from '../types';

  let { frame }: { frame: Frame } = $props();

  const supply = $derived(supplyOf(frame));
</script>

<div
  class="supply"
  data-guide="supply"
  {@attach target(() => ({
    label: t('supply'),
    detail: [
      ...supply.map(({ kind, left }) => t.find(`left-${kind}`, { count: left }) ?? ''),
      frame.view.legends.length
        ? t('supply-legends', { cards: frame.view.legends.map(nameOf) })
        : '',
    ],
    stop: true,
  }))}
>
  <b>{t('supply-short')}</b>
  {#each supply as { kind, left } (kind)}
    <span class={{ gone: !left }}><Art picture={crest(kind)} size={18} />{left}</span>
  {/each}
</div>

<style>
  .supply {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, auto);
    align-content: center;
    align-items: center;
    gap: 2px 7px;
    min-height: 32px;
    padding-right: 10px;
    font-size: 14px;
    font-weight: 700;
    line-height: 1;
  }
  b {
    font: 700 13px var(--mincho);
  }
  span {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .gone > :global(svg) {
    opacity: 0.35;
  }
  @container (width < 560px) {
    .supply {
      display: flex;
      justify-content: center;
      gap: 16px;
    }
  }
</style>
