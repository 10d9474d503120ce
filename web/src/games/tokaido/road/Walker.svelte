<!-- A traveler on the map. When it changes space it walks the road there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Standee from '../players/Standee.svelte';
  import { STEP_MS } from '../scenes/timing';
  import { pawnColor } from '../table';
  import type { Frame } from '../types';
  import { walk, type Layout, type Point, type Stop } from './layout';

  interface Props {
    frame: Frame;
    layout: Layout;
    stop: Stop;
    at: Point;
    pawn: number;
    width: number;
    /** The footfalls of the walk that this frame shows. With none, the pawn is simply put down. */
    steps: number;
  }
  let { frame, layout, stop, at, pawn, width, steps }: Props = $props();

  let element: HTMLElement;
  let stride = $state.raw<Animation>();
  let before: { layout: Layout; stop: Stop; at: Point } | undefined;
  const active = $derived(frame.view.active === pawn);
  const position = ({ x, y }: Point) => `${x}px ${y}px`;

  function setOut(route: Point[]) {
    stride?.cancel();
    const begun = element.animate({ translate: route.map(position) }, steps * STEP_MS);
    begun.onfinish = () => (stride = undefined);
    stride = begun;
  }

  $effect(() => {
    const from = before;
    before = { layout, stop, at };
    untrack(() => {
      if (!from || from.stop === stop) return;
      // The move itself may have closed a tip, and so changed the map's size.
      const origin = layout.stops.get(from.stop.space);
      if (steps && origin && origin !== stop)
        setOut([from.layout === layout ? from.at : origin, ...walk(layout, origin, stop), at]);
      else stride?.finish();
    });
  });
</script>

<div
  bind:this={element}
  class={['walker', { active }]}
  style:translate={position(at)}
  style:z-index={Math.round(at.y) + (stride ? 60 : Number(active))}
  data-pawn={pawn}
>
  <span style:width="{width}px">
    <span class="figure" style:scale="{stop.heading} 1">
      <Standee {frame} {pawn} walking={Boolean(stride)} />
    </span>
    {#if active && !stride}
      <svg viewBox="-11 -3 22 18" width="20" aria-hidden="true">
        <path
          d="M-8 0H8L0 12z"
          fill={pawnColor(frame.seats, pawn)}
          stroke="#fff"
          stroke-width="2.4"
          stroke-linejoin="round"
        />
      </svg>
    {/if}
  </span>
</div>

<style>
  .walker {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  .walker > span {
    position: absolute;
    bottom: -3px;
    translate: -50%;
  }
  .figure {
    display: block;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1.5px #fff);
  }
  .active .figure {
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 4px #ffb300);
  }
  svg {
    position: absolute;
    top: -11px;
    left: calc(50% - 10px);
    filter: drop-shadow(0 1px 1px #0008);
    animation: beckon 0.5s 8 alternate ease-in-out;
  }
  @keyframes beckon {
    to {
      translate: 0 -4px;
    }
  }
</style>
