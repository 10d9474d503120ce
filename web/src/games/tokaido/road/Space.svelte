<!-- One stop: its stones on the road, and its crest hanging below. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';

  import Amount from '../Amount.svelte';
  import { amulets } from '../art/amulets';
  import Art from '../art/Art.svelte';
  import { colorOf, crest } from '../art/icons';
  import { cardsLeft, secondOptionOf } from '../supply';
  import { barFor, kindOf, optionFor, stopFor } from '../table';
  import Hit from '../Hit.svelte';
  import { nameOf } from '../text/names';
  import type { Controls } from '../types';
  import { standingPoint, type Stop } from './layout';
  import Fork from './Fork.svelte';
  import type { Pointing } from './pointing.svelte';
  import { spaceTarget } from './spaces';
  import { waysAt } from './ways';

  interface Props {
    controls: Controls;
    stop: Stop;
    pointing: Pointing;
    /** It is on the leg being walked, so it is worth naming. */
    near: boolean;
    /** There is room for its name. */
    named: boolean;
    passed: boolean;
  }
  let { controls, stop, pointing, near, named, passed }: Props = $props();

  const space = $derived(controls.frame.board.spaces[stop.space]);
  const kind = $derived(kindOf(space));
  const picture = $derived(crest(kind, space.stop === 'panorama'));
  const action = $derived(`move ${stop.space}`);
  const second = $derived(secondOptionOf(controls.frame.board, space));
  const ways = $derived(waysAt(controls.frame, stop.space));
  const asked = $derived(stopFor(controls.frame, action));
  const secondClosed = $derived(
    cardsLeft(controls.frame, second ?? '') === 0 ||
      asked?.barred.some((bar) => bar.action === `choose ${second}`),
  );
  // The large crest stands for the first option, and shows its gain.
  const option = $derived(asked ? ways[0]?.answer.option : optionFor(controls.frame, action));
  const closed = $derived(near && (passed || Boolean(barFor(controls.frame, action))));
  // Friendship lays a second stone beside a single space.
  const shared = $derived(
    controls.frame.view.pawns.some((one) => one.space === stop.space && one.slot),
  );
  const side = $derived(standingPoint({ ...stop, x: 0, y: 0 }, 1, false, 2));
</script>

<div
  class={['space', { closed, far: !near, square: space.stop === 'panorama' }]}
  style:left="{stop.x}px"
  style:top="{stop.y}px"
  style:width="{Math.min(stop.width, 70)}px"
  style:--color={colorOf(kind)}
  data-space={stop.space}
>
  <svg class="stones" viewBox="-35 -32 70 56" aria-hidden="true">
    <path d="M0 0V24" />
    {#if space.slots > 1 || shared}
      <path d="M0 0L{side.x} {side.y}" />
      <ellipse cx={side.x} cy={side.y} rx="8" ry="5.5" />
    {/if}
    <ellipse rx="10" ry="7" />
  </svg>
  {#if asked?.friendship}
    <span class="friendship" style:translate="{side.x}px">
      <Art picture={amulets.friendship} />
    </span>
  {/if}
  <span class="crest">
    <span class={['first', { closed: ways[0]?.answer.barred }]}><Art {picture} /></span>
    {#if second}
      <span class={['second', { closed: secondClosed }]}><Art picture={crest(second)} /></span>
    {/if}
    {#if option?.points}
      <span class="gain" aria-hidden="true"><Amount of="points" count={option.points} /></span>
    {:else if option?.coins}
      <span class="gain" aria-hidden="true"><Amount of="coins" count={option.coins} /></span>
    {/if}
    <HintBadge hints={controls.hints} {action} size={24} />
  </span>
  {#if near && named}<span class="name" aria-hidden="true">{nameOf(kind)}</span>{/if}
  {#if ways.length}
    <Fork {controls} space={stop.space} {ways} {pointing} />
  {:else}
    <Hit options={spaceTarget(controls, stop.space)} />
  {/if}
</div>

<style>
  .space {
    position: absolute;
    height: 88px;
    translate: -50% -12px;
    border-radius: 12px;
  }
  .stones {
    position: absolute;
    top: -20px;
    left: calc(50% - 35px);
    width: 70px;
    fill: #fff;
    stroke: var(--color);
    stroke-width: 2.2;
    pointer-events: none;
  }
  .crest {
    /* Clear of the next space's gain. */
    --badge-top: 55%;
    position: absolute;
    top: 28px;
    left: 50%;
    width: min(42px, 100% - 7px);
    translate: -50%;
    border-radius: 50%;
    transition: scale 0.15s;
  }
  .square .crest {
    border-radius: 9px;
  }
  .far .crest {
    top: 24px;
    scale: 0.84;
  }
  .closed .crest {
    opacity: 0.42;
  }
  /* It lies where the newcomer would stand. */
  .friendship {
    position: absolute;
    top: -16px;
    left: calc(50% - 15px);
    width: 30px;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 4px #ffb300);
  }
  .first {
    display: block;
  }
  .second {
    position: absolute;
    right: -13%;
    bottom: -14%;
    width: 56%;
    border: 1.5px solid #fff;
    border-radius: 50%;
    background: #fff;
  }
  .crest .closed > :global(svg) {
    filter: grayscale(1);
    opacity: 0.45;
  }
  .space:has(:global(:is([data-action], [data-pick]))) .crest {
    background: #fff;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px #f0a500,
      0 0 12px 5px #ffc531cc;
  }
  .space:has(:global(:is([data-action], [data-pick]))) .stones {
    fill: #ffd65c;
  }
  .space:has(:global(:is([data-action], [data-pick]):is(:hover, :focus))) .crest {
    scale: 1.14;
  }
  .gain {
    position: absolute;
    top: -9px;
    left: -9px;
    display: flex;
    padding: 2px 4px 2px 3px;
    border-radius: 9px;
    background: #fff;
    box-shadow: 0 1px 2px #0006;
    font-size: max(13px, 12px / var(--scale));
  }
  .name {
    position: absolute;
    top: 75px;
    left: 50%;
    width: max-content;
    max-width: 110%;
    translate: -50%;
    color: #4a463e;
    font: 600 max(11.5px, 10.5px / var(--scale)) / 1.1 var(--sans);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
