<!-- A guided game's tips: each shows once, beside the thing that it explains. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tip } from '../../games/contract';
  import { reveal } from '../../ui/motion';
  import { notesOn, updateNotes } from '../device';
  import Icon from '../parts/Icon.svelte';
  import { placeBeside } from '../parts/placement';
  import { text } from '../text';

  let { id, tips }: { id: string; tips: Tip[] } = $props();
  let tip = $state.raw<Tip>();
  let card = $state<HTMLElement>();
  let ring = $state.raw<DOMRect>();
  const unread = $derived(tips.filter((next) => !notesOn(id).tips?.includes(next.id)));

  export function markRead() {
    const read = tip?.id;
    if (read) updateNotes(id, (notes) => notes.tips?.push(read));
    putAway();
  }

  /** An unread tip comes back when it next matters. */
  export function putAway() {
    tip = undefined;
  }

  function anchor(): Element | undefined {
    if (!tip?.anchor) return;
    const marked = document.querySelectorAll(`[data-guide="${CSS.escape(tip.anchor)}"]`);
    return [...marked].find((element) => element.getClientRects().length > 0);
  }

  function place() {
    ring = anchor()?.getBoundingClientRect();
    if (card) placeBeside(card, ring);
  }

  // A tip stays until it is read, even if the bots play on behind it.
  $effect(() => {
    tip ??= unread[0];
  });
  $effect(() => {
    if (tip) reveal(anchor());
  });
  $effect(() => {
    if (card && tip && tips) untrack(place);
  });
</script>

<svelte:window onresize={place} onscrollcapture={place} onanimationend={place} />

{#if tip}
  {#if ring}
    <div
      class="ring"
      style:left="{ring.left - 4}px"
      style:top="{ring.top - 4}px"
      style:width="{ring.width + 8}px"
      style:height="{ring.height + 8}px"
    ></div>
  {/if}
  <section bind:this={card} aria-label={text.guide.label} aria-live="polite">
    <h2><Icon name="compass" />{tip.title}</h2>
    <p>{tip.text}</p>
    <div class="button-row">
      <button class="stop" onclick={() => updateNotes(id, (notes) => delete notes.tips)}>
        {text.guide.stop}
      </button>
      <button class="button small" onclick={markRead}>{text.guide.next}</button>
    </div>
  </section>
{/if}

<style>
  .ring {
    position: fixed;
    z-index: 8;
    border: 3px solid #1f7f8c;
    border-radius: 12px;
    box-shadow:
      0 0 0 2px #fff,
      0 0 18px #1f7f8c;
    pointer-events: none;
  }
  section {
    position: fixed;
    z-index: 9;
    width: min(360px, 100vw - 16px);
    padding: 12px 14px 10px;
    border: 2px solid #fff;
    border-radius: 14px;
    background: #14565f;
    color: #fff;
    box-shadow: 0 8px 30px #0006;
    --focus: var(--gold);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0;
    font: 700 20px/1.15 var(--serif);
  }
  p {
    margin: 4px 0 8px;
    font-size: 16px;
    line-height: 1.3;
  }
  .button-row {
    justify-content: space-between;
  }
  .stop {
    min-height: 32px;
    padding: 0;
    border: 0;
    background: none;
    color: #d3eaed;
    font-size: 15px;
    text-decoration: underline;
  }
</style>
