<!-- The map: the whole road, or on a phone one leg of it, scaled to the room it is given. -->
<script lang="ts">
  import { reveal } from '../../../ui/motion';
  import { t } from '../messages';
  import type { Controls } from '../types';
  import Inn from './Inn.svelte';
  import { journey } from './journey';
  import { layOut, standingPoint } from './layout';
  import { Pointing } from './pointing.svelte';
  import Scenery from './Scenery.svelte';
  import { FULL_SKY, oneLeg, wholeRoad } from './sheets';
  import Space from './Space.svelte';
  import Walker from './Walker.svelte';

  interface Props {
    controls: Controls;
    width: number;
    height: number;
    /** The one leg to show, or null for all. */
    only: number | null;
    /** The footfalls of this frame's walk. */
    steps: number;
  }
  let { controls, width, height, only, steps }: Props = $props();

  /** In pixels, the narrowest space that its name fits under. */
  const NAME_WIDTH = 48;

  const frame = $derived(controls.frame);
  const trip = $derived(journey(frame));
  // Plain values, so that a new frame does not lay the road out again.
  const plan = $derived(trip.inns.map(Number).join(''));
  const legCount = $derived(trip.legs.length);
  const backwards = $derived(trip.backwards);
  const sheet = $derived((only === null ? wholeRoad : oneLeg)(width, height));
  const scale = $derived(sheet.scale);
  const layout = $derived(
    layOut(
      [...plan].map((digit) => digit === '1'),
      only === null ? [...Array(legCount).keys()] : [only],
      { ...sheet, backwards },
    ),
  );
  const stops = $derived(
    backwards ? [...layout.stops.values()].reverse() : [...layout.stops.values()],
  );
  const walked = $derived(trip.legs[trip.current]);
  const band = $derived(
    walked.flatMap((space) => (trip.inns[space] ? [] : (layout.stops.get(space)?.y ?? []))),
  );

  const current = $derived(trip.current);

  /** On a screen too short for the whole road, follows the pawns from leg to leg. */
  function keepInSight(marker: HTMLElement) {
    if (only === null && layout.height * scale > height + 1) reveal(marker);
  }

  const pointing = new Pointing();
  const view = $derived(frame.view);
  $effect(() => {
    void [view, only];
    pointing.show(null);
  });

  function passed(space: number): boolean {
    return frame.view.pawns.every(
      (pawn) => pawn.space !== null && (backwards ? pawn.space < space : pawn.space > space),
    );
  }
</script>

<section aria-label={t('road')} style:height="{layout.height * scale}px">
  <div
    class="map"
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:scale
    style:--scale={scale}
    style:--sky="{sheet.sky}px"
  >
    <Scenery {layout} scale={sheet.sky / FULL_SKY} {backwards} />
    {#key current}{#if band.length}
        <div
          class="leg"
          data-guide="leg"
          {@attach keepInSight}
          style:top="{Math.min(...band) - 50}px"
          style:bottom="{layout.height - Math.max(...band) - 76}px"
        ></div>
      {/if}{/key}
    {#each stops as stop (stop.space)}
      {#if trip.inns[stop.space]}
        <Inn {controls} {stop} />
      {:else}
        <Space
          {controls}
          {stop}
          {pointing}
          near={only !== null || walked.includes(stop.space)}
          named={stop.width * scale >= NAME_WIDTH}
          passed={passed(stop.space)}
        />
      {/if}
    {/each}
    {#each frame.view.pawns as { space, slot }, pawn (pawn)}
      {const stop = $derived(layout.stops.get(space ?? -1))}
      {#if stop}
        <Walker
          {layout}
          {stop}
          {pawn}
          {frame}
          {steps}
          width={Math.min(52, sheet.sky * 0.62)}
          at={standingPoint(stop, slot, trip.inns[stop.space], frame.view.pawns.length)}
        />
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    position: relative;
    overflow-x: clip;
    isolation: isolate;
    contain: layout size;
    user-select: none;
  }
  .map {
    position: absolute;
    transform-origin: 0 0;
  }
  .leg {
    position: absolute;
    inset-inline: 0;
    pointer-events: none;
  }
</style>
