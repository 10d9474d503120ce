<!-- A stop's picture with the traveler in it. It fills its positioned parent from the left. -->
<script lang="ts">
  import Marks from '../art/Marks.svelte';
  import { SCENE_HEIGHT, SCENE_WIDTH, settingOf, type Company } from '../art/scenes';
  import Figure from '../players/Figure.svelte';
  import type { Frame } from '../types';

  interface Props extends Company {
    frame: Frame;
    pawn: number;
    kind: string;
    /** Another pawn, who stands facing the traveler. */
    friend?: number;
    /** Plays out the visit. Without it the picture is still. */
    acted?: boolean;
  }
  let { frame, pawn, kind, friend, acted = false, ...company }: Props = $props();

  const { back, x, y, pose, front, moving } = $derived(settingOf(kind, company));
</script>

<svg
  viewBox="0 0 {SCENE_WIDTH} {SCENE_HEIGHT}"
  preserveAspectRatio="xMinYMax slice"
  class={{ acted }}
  aria-hidden="true"
>
  <Marks picture={back} />
  <g transform="translate({x} {y})"><g class={pose}><Figure {frame} {pawn} {pose} /></g></g>
  {#if friend !== undefined}
    <g transform="translate({x + 58} {y}) scale(-1 1)">
      <g class={pose}><Figure {frame} pawn={friend} {pose} /></g>
    </g>
  {/if}
  {#if front}<Marks picture={front} />{/if}
  {#if moving}
    <g transform="translate({moving.x} {moving.y})">
      <g class={moving.how}><Marks picture={moving.picture} /></g>
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .acted .walk {
    animation: greet 1.1s ease-in-out;
  }
  .acted :is(.sit, .reach) {
    animation: nod 0.4s 4 alternate ease-in-out;
  }
  .acted .bathe {
    animation: sink 0.9s ease-out;
  }
  .acted .swing {
    animation: swing 0.4s 4 alternate ease-in-out;
  }
  .acted .rise {
    animation: rise 1.3s 2 ease-out;
  }
  .acted .fall {
    animation: fall 1.6s ease-out;
  }
  @keyframes greet {
    from {
      transform: translateX(-60px);
    }
    15% {
      transform: translate(-32px, -4px);
    }
    35% {
      transform: none;
    }
    65% {
      transform: rotate(11deg);
    }
  }
  @keyframes nod {
    to {
      transform: rotate(2.5deg);
    }
  }
  @keyframes sink {
    from {
      transform: translateY(-4px);
    }
    50% {
      transform: translateY(9px);
    }
  }
  @keyframes swing {
    to {
      transform: rotate(-13deg);
    }
  }
  @keyframes fall {
    from {
      transform: translate(-18px, -70px);
      opacity: 0;
    }
    25% {
      opacity: 1;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(10px);
      opacity: 0;
    }
    40% {
      opacity: 1;
    }
    to {
      transform: translateY(-16px);
      opacity: 0;
    }
  }
</style>
