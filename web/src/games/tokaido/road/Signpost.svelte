<!-- The options of a stop, beside its space. A press on one walks there and takes it. -->
<script lang="ts">
  import { usingKeyboard } from '../../../ui/focus';
  import { clamp } from '../../../ui/layout';
  import AnswerRow from '../choices/AnswerRow.svelte';
  import type { Controls } from '../types';
  import { describeAction } from '../words';
  import type { Way } from './ways';

  interface Props {
    controls: Controls;
    title: string;
    notes: string[];
    /** Says that the move spends an amulet. */
    spent: string;
    ways: Way[];
    /** It keeps above a hand. For a pointer it hangs below, clear of the pawns. */
    touched: boolean;
    anchor: HTMLElement;
  }
  let { controls, title, notes, spent, ways, touched, anchor }: Props = $props();

  const MARGIN = 6;
  const BAR = 52;

  let box: HTMLElement;
  let below = $state(false);
  const numbered = usingKeyboard();
  // Each hint keeps its rank, and marks the option that it goes on to.
  const hints = $derived(
    controls.hints.map((hint) => ({
      ...hint,
      action: (hint.action === ways[0].gesture[0] && hint.then?.[0]) || '',
    })),
  );

  function place() {
    const { left, top, bottom, width } = anchor.getBoundingClientRect();
    const middle = left + width / 2;
    const x = clamp(MARGIN, middle - box.offsetWidth / 2, innerWidth - box.offsetWidth - MARGIN);
    const [above, under] = [top - BAR, innerHeight - bottom];
    const low = box.offsetHeight > (touched ? above : under) ? under > above : !touched;
    const y = low ? bottom : top - box.offsetHeight;
    box.style.left = `${x}px`;
    box.style.top = `${clamp(0, y, innerHeight - box.offsetHeight)}px`;
    box.style.setProperty('--at', `${middle - x}px`);
    below = low;
  }

  $effect(() => {
    // As a popover it escapes the map's scale and clipping.
    box.showPopover?.();
    place();
  });
</script>

<svelte:window onscrollcapture={place} onresize={place} />

<div bind:this={box} class={['signpost', { below }]} popover="manual" data-signpost>
  <div class="board" role="group" aria-label={title}>
    <p><b>{title}</b> {notes.join(' ')}</p>
    {#if spent}<p class="spent">{spent}</p>{/if}
    {#each ways as { answer, gesture: [move, ...then] }, index (answer.action)}
      <AnswerRow
        {answer}
        {hints}
        label={describeAction(move, controls.frame, then)}
        gesture={[move, ...then].join(', ')}
        run={() => controls.act(move, ...then)}
        shortcut={numbered ? index + 1 : undefined}
        instant
      />
    {/each}
  </div>
</div>

<style>
  /* Its padding joins it to the space, so that a pointer can cross. */
  .signpost {
    position: fixed;
    inset: auto;
    z-index: 100;
    width: min(320px, 100vw - 12px);
    margin: 0;
    padding: 0 0 9px;
    overflow: visible;
    border: 0;
    background: none;
  }
  .below {
    padding: 9px 0 0;
  }
  .board {
    display: grid;
    gap: 7px;
    padding: 6px 8px 8px;
    border-radius: 12px;
    background: var(--night);
    box-shadow: var(--shadow);
    --focus: #fff;
  }
  .signpost::after {
    content: '';
    position: absolute;
    bottom: 3px;
    left: calc(var(--at) - 7px);
    z-index: -1;
    width: 14px;
    height: 14px;
    rotate: 45deg;
    background: var(--night);
  }
  .below::after {
    top: 3px;
  }
  p {
    margin: 0 2px;
    color: #e4ebee;
    font: 14px/1.25 var(--sans);
  }
  .spent {
    color: var(--gold);
    font-weight: 700;
  }
  b {
    margin-right: 4px;
    color: #fff;
    font-size: 15px;
  }
</style>
