<!-- The specimens that a player has researched, in the museum's order. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import { target } from '../../../ui/target';
  import Specimen from '../art/Specimen.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { specimenName } from '../text';
  import type { Player } from '../types';

  let { player }: { player: Player } = $props();

  const table = useTable();
</script>

<div>
  {#each table.board.museum.flat() as { id } (id)}
    {const done = $derived(player.researched.includes(id))}
    <span
      data-at="noted:{player.seat}-{id}"
      {@attach target(() => ({
        label: capital(specimenName(id)),
        detail: t(done ? 'researched' : 'not-researched'),
      }))}
    >
      <Specimen {id} faded={!done} />
    </span>
  {/each}
</div>

<style>
  div {
    --icon: var(--specimen);
    display: grid;
    flex: 1;
    grid-template-columns: repeat(4, auto);
    place-content: space-evenly;
  }
  span {
    display: flex;
  }
</style>
