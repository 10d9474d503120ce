<!-- Tabs that pan a narrow chart to an island or the ship, marked where there is a move. -->
<script lang="ts">
  import { named, panTo, scrolling } from '../play/camera';
  import { useTable } from '../play/table.svelte';
  import { chartText as text } from '../text';
  import type { Track } from '../types';

  let { sheet }: { sheet: HTMLElement | undefined } = $props();

  const table = useTable();
  const movesOn = ({ spaces }: Track) =>
    table.wanted.filter((key) => spaces.some(({ id }) => key.endsWith(`:${id}`)));

  function show(track: Track) {
    if (!sheet) return;
    const { ship, explorers } = table.home;
    const standing = track.ocean
      ? ship
      : (explorers[track.id] ?? track.spaces[track.spaces.length >> 1].id);
    const moves = movesOn(track);
    panTo(named(moves.length ? moves : [`space:${standing}`], sheet), sheet, scrolling());
  }
</script>

<div>
  {#each table.board.tracks as track (track.id)}
    <button
      type="button"
      class={['dj-button', { moves: movesOn(track).length }]}
      onclick={() => show(track)}
    >
      {track.ocean ? text.ocean : text.island(track.id)}
    </button>
  {/each}
</div>

<style>
  div {
    display: none;
    gap: 6px;
    margin-bottom: 5px;
  }
  button {
    flex: 1;
    justify-content: center;
    padding: 0;
    background: #dfcfa6;
  }
  .moves {
    background: #fff3b0;
    text-decoration: underline;
    box-shadow: 0 0 0 2px #e06f00;
  }
  @container desk (width < 1040px) {
    div {
      display: flex;
    }
  }
</style>
