<!-- A traveler from head to foot, in the seat's colour and shape, for an SVG. The feet are at the origin. -->
<script lang="ts">
  import { seatShape } from '../../../ui/seats';
  import { travelerFigure, type Pose } from '../art/figures';
  import Marks from '../art/Marks.svelte';
  import { STEP_MS } from '../scenes/timing';
  import { pawnColor } from '../table';
  import type { Frame } from '../types';

  interface Props {
    frame: Frame;
    pawn: number;
    pose?: Pose;
    walking?: boolean;
  }
  let { frame, pawn, pose = 'walk', walking = false }: Props = $props();

  const { traveler, neutral } = $derived(frame.view.pawns[pawn]);
  const color = $derived(pawnColor(frame.seats, pawn));
  const { legs, body, crest, size } = $derived(travelerFigure(traveler, color, pose));
</script>

<g
  transform="scale({size})"
  class={{ walking }}
  style:--step="{STEP_MS}ms"
  data-traveler={traveler}
>
  {#each legs as picture, side (side)}<g class="leg"><Marks {picture} /></g>{/each}
  <g class="body">
    <Marks picture={body} />
    {#if !neutral}<path d={seatShape(pawn)} transform={crest} fill="#fff" />{/if}
  </g>
</g>

<style>
  .walking .leg {
    transform-origin: 0 -26px;
    animation: stride var(--step) infinite alternate ease-in-out;
  }
  .walking .leg + .leg {
    animation-direction: alternate-reverse;
  }
  .walking .body {
    animation: bob calc(var(--step) / 2) infinite alternate ease-out;
  }
  @keyframes stride {
    from {
      transform: rotate(-26deg);
    }
    to {
      transform: rotate(26deg);
    }
  }
  @keyframes bob {
    from {
      transform: translateY(-1px) rotate(3deg);
    }
    to {
      transform: translateY(-5px) rotate(3deg);
    }
  }
</style>
