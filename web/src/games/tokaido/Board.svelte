<script lang="ts">
  import { untrack } from 'svelte';
  import { signed } from '../../i18n/format';
  import { clamp } from '../../ui/layout';
  import { duration, flyPoints, reveal } from '../../ui/motion';
  import { beforeAwards } from './ending/awards';
  import { fit, MAT_GAP } from './fit';
  import Badge from './players/Badge.svelte';
  import Collection from './players/Collection.svelte';
  import Honours from './players/Honours.svelte';
  import Mat from './players/Mat.svelte';
  import Supply from './players/Supply.svelte';
  import { journey } from './road/journey';
  import LegTabs from './road/LegTabs.svelte';
  import Road from './road/Road.svelte';
  import { gainsIn, total } from './scenes/happenings';
  import { playSounds } from './scenes/sounds';
  import Stage from './scenes/Stage.svelte';
  import { holdMs, STEP_MS, stepsIn } from './scenes/timing';
  import { pawnColor } from './table';
  import type { Event, Table } from './types';

  let { frame: given, hints, act, hurry, pace, pointing }: Table = $props();

  const COIN_COLOR = '#8a5d00';
  /** Longer than the shell takes to go on from the last move to the finale. */
  const SUSPENSE_MS = 1500;
  const ABOVE_LEG = 90;
  const SCENE_MARGINS = 50;
  const FOLDED_LEG = 410;

  let element = $state<HTMLElement>();
  let root = $state<HTMLElement>();
  let boxWidth = $state(0);
  let boxHeight = $state(0);
  let mapWidth = $state(0);
  let mapHeight = $state(0);
  let opened = $state<number | null>(null);
  let awarded = $state.raw<Event[]>();

  // The board comes back after the finale, and must not play the last move again.
  const earlier = untrack(() => given.events);
  const events = $derived(given.events === earlier ? [] : given.events);
  const steps = $derived(pace ? duration(stepsIn(events)) : 0);
  const suspense = $derived(given.over && pace > 0 && events.length > 0 && awarded !== events);
  const frame = $derived(suspense ? beforeAwards(given) : given);
  const controls = $derived({ frame, hints, act });

  const { plan, zoom, width, height, low, matWidth, matHeight } = $derived(
    fit(boxWidth, boxHeight, frame.seats.length),
  );
  // One leg leaves room for a mat, as long as it can keep its shape without that room.
  const legHeight = $derived(
    Math.min(height - ABOVE_LEG, clamp(FOLDED_LEG, height - ABOVE_LEG - matHeight - 14, 520)),
  );
  // Under one leg, a scene has only the mat's place.
  const sceneHeight = $derived(
    plan === 'leg'
      ? clamp(64, height - ABOVE_LEG - legHeight - SCENE_MARGINS, 104)
      : clamp(112, mapHeight * 0.27, 190),
  );
  const trip = $derived(journey(frame));
  // The stage keeps clear of the leg that matters, which at supper is the next one.
  const watchedLeg = $derived(
    trip.current + (frame.view.decision === 'eat' ? (trip.backwards ? -1 : 1) : 0),
  );
  const high = $derived(plan !== 'leg' && watchedLeg >= trip.legs.length / 2);
  const choosingSpace = $derived(frame.actions.some((action) => action.startsWith('move')));
  // A look at another leg lasts until the pawns reach a new one, or it is wanted for a move or a tip.
  const focus = $derived(`${trip.current} ${choosingSpace} ${pointing === 'leg'}`);
  let shownLeg = $derived(Number.parseInt(focus));

  function sendToScores() {
    const gains = gainsIn(frame.board, events);
    const find = (selector: string) => root?.querySelector(selector);
    for (const pawn of new Set(gains.map((gain) => gain.pawn))) {
      const own = gains.filter((gain) => gain.pawn === pawn);
      const [points, coins] = [total(own, 'points'), total(own, 'coins')];
      const from = find(`[data-pawn="${pawn}"]`);
      if (points)
        flyPoints(
          from,
          find(`[data-score="${pawn}"]`),
          signed(points),
          pawnColor(frame.seats, pawn),
        );
      if (coins > 0) flyPoints(from, find(`[data-purse="${pawn}"]`), signed(coins), COIN_COLOR);
    }
  }

  $effect(() => {
    if (!events.length) return;
    return untrack(() => {
      const hush = playSounds(given.board, events, steps);
      const timers = [
        setTimeout(() => pace && sendToScores(), steps * STEP_MS),
        setTimeout(() => (awarded = events), (holdMs(given) + SUSPENSE_MS) * pace),
      ];
      return () => {
        hush();
        timers.forEach(clearTimeout);
      };
    });
  });

  // A tip may have scrolled down to the mat.
  $effect(() => {
    if (choosingSpace && !pointing) reveal(root?.querySelector('.chips'));
  });
</script>

{#snippet stage()}
  <div class={['stage', { high }]}>
    <Stage {controls} {events} {pace} {hurry} {pointing} {high} box={{ element, width, height }} />
  </div>
{/snippet}

<div
  class="box"
  bind:this={element}
  bind:clientWidth={boxWidth}
  bind:clientHeight={boxHeight}
></div>
{#if boxWidth && boxHeight}
  <div
    class={['tokaido', plan, { low, tiny: height < 450 }]}
    style:width="{100 / zoom}%"
    style:height="{100 / zoom}%"
    style:scale={zoom > 1 ? zoom : undefined}
    style:--scene-height="{sceneHeight}px"
    style:--gap="{MAT_GAP}px"
    bind:this={root}
  >
    {#if plan === 'leg'}
      <div class="chips">
        {#each frame.seats, seat (seat)}
          <Badge {frame} {seat} size={32} chip open={() => (opened = seat)} />
        {/each}
      </div>
      <LegTabs
        count={trip.legs.length}
        backwards={trip.backwards}
        current={trip.current}
        bind:shown={shownLeg}
      />
      <Road {controls} {width} height={legHeight} only={shownLeg} {steps} />
      <div class="own">
        <Mat {frame} seat={frame.seat ?? frame.toMove ?? 0} room={matHeight} width={matWidth} />
        <Honours {frame} />
        {#if frame.board.crossroads}<Supply {frame} />{/if}
      </div>
      {@render stage()}
    {:else}
      <div class="country">
        <div class="map" bind:clientWidth={mapWidth} bind:offsetHeight={mapHeight}>
          {#if mapWidth && mapHeight}
            <Road {controls} width={mapWidth} height={mapHeight - 1} only={null} {steps} />
          {/if}
        </div>
        {@render stage()}
        <div class="honours">
          <div class="standings"><Honours {frame} {low} /></div>
          {#if frame.board.crossroads}<Supply {frame} />{/if}
        </div>
      </div>
      <div class="mats" style:--width="{matWidth}px" style:--height="{matHeight}px">
        {#each frame.seats, seat (seat)}
          <Mat {frame} {seat} room={matHeight} width={matWidth} open={() => (opened = seat)} />
        {/each}
      </div>
    {/if}
  </div>
{/if}
{#if opened !== null}<Collection {frame} seat={opened} close={() => (opened = null)} />{/if}

<style>
  .box {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .tokaido {
    display: flex;
    flex-direction: column;
    background: var(--washi);
    transform-origin: 0 0;
    container-type: inline-size;
  }
  .beside {
    flex-direction: row;
  }
  .country {
    display: grid;
    flex: 1;
    grid-template: 'map' minmax(0, 1fr) 'honours' auto / minmax(0, 1fr);
    min-height: 0;
    container-type: inline-size;
  }
  .map {
    grid-area: map;
    overflow: hidden auto;
  }
  .standings {
    flex: 1;
    container-type: inline-size;
  }
  .honours {
    display: flex;
    border-top: 1px solid var(--washi-line);
  }
  .mats {
    display: grid;
    grid-auto-rows: var(--height);
    grid-template-columns: var(--width);
    gap: var(--gap);
    padding: var(--gap);
    background: #f1eadb;
  }
  .below .mats {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .stage {
    z-index: 1;
    grid-area: map;
    align-self: end;
    margin: 6px 10px;
    pointer-events: none;
  }
  .high {
    align-self: start;
  }
  .low {
    --choice-width: 108px;
    --card-name: 15px;
    --card-margin: 19%;
    --card-portrait: 92px;
  }
  .chips {
    display: flex;
    gap: 4px;
    padding: 4px 6px 0;
  }
  .own {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 6px 6px 2px;
  }
  .leg {
    overflow: hidden auto;
    --caption: 15px;
    --choice-width: min(110px, 28cqw);
    --card-name: 15px;
  }
  .leg > :global(*) {
    flex-shrink: 0;
  }
  /* It rises from the foot of the screen, and what it covers can be scrolled out from under it. */
  .leg .stage {
    position: sticky;
    bottom: 0;
    align-self: stretch;
    margin: 0;
  }
  .leg.low {
    --card-gloss: none;
    --card-margin: 25%;
    --tray-banner: none;
  }
  .leg.tiny {
    --card-margin: 32%;
    --card-portrait: 64px;
  }
</style>
