<script lang="ts">
  import { untrack } from 'svelte';
  import GameChoice from '../parts/GameChoice.svelte';
  import { listingOf } from '../server';
  import { ChosenGame } from './chosen-game.svelte';
  import type { AtClub } from './connection.svelte';
  import CrewBooks from './CrewBooks.svelte';
  import StandingsTable from './StandingsTable.svelte';

  let { club, connection }: AtClub = $props();
  const game = untrack(() => new ChosenGame(club));
</script>

<div class="page-column">
  <GameChoice bind:game={game.name} />
</div>
{#key game.name}
  {#if listingOf(game.name).campaign}<CrewBooks {club} {connection} game={game.name} />{/if}
  <div class="page-column"><StandingsTable {club} {connection} game={game.name} /></div>
{/key}
