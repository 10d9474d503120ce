<!-- The specimens that a player has researched, in the museum's order. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Specimen from '../art/Specimen.svelte';
  import { useTable } from '../play/table.svelte';
  import { playerText as text, specimenName } from '../text';
  import type { Player } from '../types';

  let { player }: { player: Player } = $props();

  const table = useTable();
</script>

<div>
  {#each table.board.museum.flat() as { id } (id)}
    {const done = $derived(player.researched.includes(id))}
    <span
      data-at="noted:{player.seat}-{id}"
      {@attach target(() => ({ label: specimenName(id), detail: text.researched(done) }))}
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
