<!-- Some legs of a journey, painted on a hand scroll. One that is too long slides sideways. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Marks from '../art/Marks.svelte';
  import { SEASON_WIDTH, seasonOf } from '../art/seasons';
  import type { Leg } from './sights';

  interface Props {
    legs: Leg[];
    label: string;
    height: number;
    captioned: boolean;
    /** How far it is unrolled, from 0 to 1. */
    open: number;
  }
  let { legs, label, height, captioned, open }: Props = $props();

  const ROLLERS = 22;
  const LEG_MARGIN = 12;

  let room = $state(0);
  const count = $derived(legs.flatMap(({ sights }) => sights).length);
  const narrowest = $derived(captioned ? 50 : 38);
  const length = $derived(
    Math.max(room - ROLLERS - 1, count * narrowest + legs.length * LEG_MARGIN),
  );
  const pitch = $derived(length / count);

  function follow(paper: HTMLElement) {
    if (open < 1) paper.scrollLeft = open * length - (room - ROLLERS);
  }
</script>

<div class="scroll" style:height="{height}px" bind:clientWidth={room}>
  <span class="roller"></span>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class="paper"
    role="group"
    aria-label={label}
    tabindex="0"
    style:overflow={open < 1 ? 'hidden' : undefined}
    style:width="{open * length}px"
    {@attach follow}
  >
    <div
      class="length"
      style:width="{length}px"
      style:--size="{Math.min(pitch * 0.94, height - (captioned ? 42 : 24), 92)}px"
      style:--tallest="{height - (captioned ? 36 : 18)}px"
    >
      {#each legs as { sights, season } (season)}
        <div class={['leg', { captioned }]} style:flex-grow={sights.length}>
          <svg
            class="country"
            viewBox="0 -124 {SEASON_WIDTH} 150"
            preserveAspectRatio="xMidYMax slice"
            aria-hidden="true"
          >
            <Marks picture={seasonOf(season, false)} />
          </svg>
          {#each sights as { picture, crop, framed, caption, label }, at (at)}
            <div class="sight" data-sight {@attach target(() => ({ label }))}>
              <svg
                class={{ framed }}
                viewBox={crop.join(' ')}
                style:--shape={crop[2] / crop[3]}
                aria-hidden="true"
              >
                <Marks {picture} />
              </svg>
              {#if captioned}<span>{caption}</span>{/if}
            </div>
          {/each}
        </div>
      {/each}
    </div>
  </div>
  <span class="roller"></span>
</div>

<style>
  .scroll {
    display: flex;
    min-width: 0;
  }
  .roller {
    position: relative;
    flex: none;
    width: 11px;
    border-block: 4px solid #3a2618;
    border-radius: 4px;
    background: linear-gradient(90deg, #0005, #fff4 35%, #0000 60%, #0006), var(--seat);
  }
  .paper {
    min-width: 0;
    margin: 4px 0;
    overflow: auto hidden;
    border-block: 3px solid var(--seat);
    background: var(--washi);
    box-shadow: 0 2px 6px #2b1d0a33;
    scrollbar-width: thin;
    outline-offset: -3px;
  }
  .length {
    display: flex;
    height: 100%;
    border-block: 1px solid #d9a32f;
  }
  .leg {
    --road: 8px;
    position: relative;
    display: flex;
    flex-basis: 0;
    min-width: 0;
    padding: 0 6px;
    background: linear-gradient(#f3e2b8, #f3e2b8) bottom / 100% var(--road) no-repeat;
  }
  .captioned {
    --road: 19px;
  }
  .leg + .leg {
    border-left: 1px solid #d9a32f88;
  }
  .country {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: calc(100% - var(--road));
    opacity: 0.42;
  }
  .sight {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    padding-bottom: 2px;
  }
  .sight svg {
    flex: none;
    width: min(var(--size), var(--tallest) * var(--shape));
    aspect-ratio: var(--shape);
  }
  .sight .framed {
    width: min(var(--size) * 0.88, (var(--tallest) - 6px) * var(--shape));
    margin-bottom: 3px;
    box-shadow:
      0 0 0 2px #fffefb,
      0 1px 3px 2px #2b1d0a66;
  }
  span:not(.roller) {
    padding: 0 1px;
    font: 600 11px/15px var(--sans);
    white-space: nowrap;
  }
  /* A long caption lengthens the scroll. */
  .length:has(.captioned),
  .captioned,
  .captioned .sight {
    min-width: min-content;
  }
</style>
