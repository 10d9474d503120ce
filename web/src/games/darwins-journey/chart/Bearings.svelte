<!-- The chart's controls: a button for each island and the ocean, marked where there is a move. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import type { Track } from '../types';
  import type { Camera } from './camera.svelte';
  import { ZOOM_STEP } from './gestures';
  import { pointsOf, type Survey } from './survey';

  let { camera, survey, beside }: { camera: Camera; survey: Survey; beside: boolean } = $props();

  const table = useTable();
  const liesOn = ({ spaces }: Track, place: string) =>
    spaces.some(({ id }) => place === `space:${id}` || place === `camp:${id}`);
  const movesOn = (track: Track) => table.wanted.filter((place) => liesOn(track, place));
  const actionsOn = (track: Track) =>
    table.choices.filter(({ keys }) => liesOn(track, keys[0])).map(({ option }) => option.action);

  function visit(track: Track) {
    const { ship, explorers } = table.home;
    const standing = track.ocean ? ship : explorers[track.id];
    const island = track.ocean ? [] : track.spaces.map(({ id }) => id);
    const spaces = [standing ?? [], island].flat().map((id) => `space:${id}`);
    const moves = movesOn(track);
    camera.visit(pointsOf(moves.length ? moves : spaces, survey));
  }

  const whole = $derived(camera.zoom <= camera.whole);
  const zooms = $derived([
    { label: t('zoom-out'), factor: 1 / ZOOM_STEP, spent: whole, path: 'M4 10h12' },
    {
      label: t('zoom-in'),
      factor: ZOOM_STEP,
      spent: camera.zoom >= camera.closest,
      path: 'M4 10h12M10 4v12',
    },
    {
      label: t('zoom-whole'),
      factor: 0,
      spent: whole,
      path: 'M3 8V4h4m6 0h4v4m0 4v4h-4m-6 0H3v-4',
    },
  ]);
</script>

<div class={{ beside }} role="group" aria-label={t('chart-controls')}>
  {#each table.board.tracks as track (track.id)}
    {const name = $derived(track.ocean ? t('ocean') : t('island', { island: track.id }))}
    {const moves = $derived(movesOn(track).length > 0)}
    <button
      type="button"
      class={['dj-button track', { moves }]}
      aria-label={moves ? t('move-on-track', { track: name }) : name}
      onclick={() => visit(track)}
    >
      <span class="long">{name}</span>
      <span class="short">
        {#if track.ocean}<Icon name="anchor" size={18} />{:else}{track.id}{/if}
      </span>
      {#if !whole}<HintBadge hints={table.hints} action={actionsOn(track)} size={20} />{/if}
    </button>
  {/each}
  {#each zooms as { label, factor, spent, path } (label)}
    <button
      type="button"
      class="dj-button"
      aria-label={label}
      aria-disabled={spent}
      title={label}
      onclick={() => camera.zoomBy(factor)}
    >
      <svg class="sign" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
  }
  .beside {
    flex-direction: column;
  }
  button {
    position: relative;
    justify-content: center;
    min-width: 32px;
    min-height: 32px;
    padding: 0;
    background: #dfcfa6;
    font-size: 14px;
  }
  .track {
    flex: 1;
  }
  .moves {
    background: #fff3b0;
    text-decoration: underline;
    box-shadow: inset 0 0 0 2px #e06f00;
  }
  .short,
  .beside .long {
    display: none;
  }
  .beside .short {
    display: inline;
  }
  .sign {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
  }
  [aria-disabled='true'] .sign {
    opacity: 0.35;
  }
  button > :global([data-hint]) {
    top: -4px;
    right: -2px;
  }
  @container section (width < 360px) {
    .long {
      display: none;
    }
    .short {
      display: inline;
    }
  }
</style>
