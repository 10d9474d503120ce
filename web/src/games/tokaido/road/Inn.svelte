<!-- An inn above the road, and below it the yard where guests queue in order of arrival. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';

  import Art from '../art/Art.svelte';
  import { innHouse } from '../art/motifs';
  import Hit from '../Hit.svelte';
  import { aboutPlace } from '../text/names';
  import type { Controls } from '../types';
  import { innScale, standingPoint, type Stop } from './layout';
  import { spaceTarget } from './spaces';

  let { controls, stop }: { controls: Controls; stop: Stop } = $props();

  const places = $derived(controls.frame.view.pawns.length);
</script>

<div
  class="inn"
  style:left="{stop.x}px"
  style:top="{stop.y}px"
  style:--fit={innScale(stop)}
  data-space={stop.space}
>
  <span class="house">
    <Art picture={innHouse} viewBox="-52 -70 104 71" />
    <HintBadge hints={controls.hints} action="move {stop.space}" />
  </span>
  <svg class="yard" viewBox="-58 0 116 66" preserveAspectRatio="none" aria-hidden="true">
    <path d="M-9 7q1 20-14 26h46Q8 27 9 7" />
    <rect x="-56" y="33" width="112" height="28" rx="14" />
    <path class="gate" d="M-8 6.5q1 19-14 27.6h44Q7 25.5 8 6.5z" />
    {#each { length: places }, slot (slot)}
      {const { x, y } = $derived(standingPoint({ ...stop, x: 0, y: 0 }, slot, true, places))}
      <ellipse cx={x / innScale(stop)} cy={y} rx="8.5" ry="6" />
    {/each}
  </svg>
  <span class="sign" aria-hidden="true">
    {aboutPlace(controls.frame.board, stop.space).label}
  </span>
  <Hit options={spaceTarget(controls, stop.space)} />
</div>

<style>
  .inn {
    --above: min(76px, var(--sky) - 4px, 76px * var(--fit));
    position: absolute;
    width: calc(108px * var(--fit));
    height: calc(var(--above) + 76px);
    translate: -50% calc(-1 * var(--above));
    border-radius: 14px;
  }
  .house {
    --badge-top: 30%;
    position: absolute;
    top: 0;
    left: calc(50% - var(--above) * 0.66);
    width: calc(var(--above) * 1.32);
    transform-origin: bottom;
    transition: scale 0.15s;
  }
  .yard {
    position: absolute;
    top: var(--above);
    left: calc(-4px * var(--fit));
    width: calc(116px * var(--fit));
    height: 66px;
    fill: #f3e2b8;
    stroke: #7b6142;
    stroke-width: 1.2;
  }
  .gate {
    stroke: none;
  }
  ellipse {
    fill: #fff;
    stroke: #8c2f39;
    stroke-width: 1.8;
  }
  .inn:has(:global([data-action])) .house {
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 3px #f0a500) drop-shadow(0 0 7px #ffc531);
  }
  .inn:has(:global([data-action])) ellipse {
    fill: #ffd65c;
  }
  .inn:has(:global([data-action]:is(:hover, :focus))) .house {
    scale: 1.07;
  }
  .sign {
    position: absolute;
    bottom: 1px;
    left: 50%;
    padding: 0 10px 1px;
    translate: -50%;
    border-radius: 3px;
    background: #8c2f39;
    color: #fff;
    font: 700 13px/17px var(--mincho);
    letter-spacing: 0.06em;
  }
</style>
