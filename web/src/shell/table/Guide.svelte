<!-- A guided game's tips: each shows once, under the board, and points at what it explains. -->
<script lang="ts">
  import type { Tip } from '../../games/contract';
  import { speak } from '../../ui/speech';
  import { notesOn, settings, updateNotes } from '../device';
  import Icon from '../parts/Icon.svelte';
  import { text } from '../text';
  import Pointer from './Pointer.svelte';

  interface Props {
    id: string;
    tips: Tip[];
    /** The anchor of the tip on show. */
    pointing: string | null;
  }
  let { id, tips, pointing = $bindable() }: Props = $props();
  let tip = $state.raw<Tip>();
  let hearings = $state(0);
  const unread = $derived(tips.filter((next) => !notesOn(id).tips?.includes(next.id)));
  const muted = $derived(settings.value.muted);

  export function markRead() {
    const read = tip?.id;
    if (read) updateNotes(id, (notes) => notes.tips?.push(read));
    putAway();
  }

  /** An unread tip comes back when it next matters. */
  export function putAway() {
    tip = undefined;
  }

  // A tip stays until it is read, even if the bots play on behind it.
  $effect(() => {
    tip ??= unread[0];
  });
  $effect(() => {
    pointing = tip?.anchor ?? null;
    return () => (pointing = null);
  });
  $effect(() => {
    void hearings;
    if (tip?.picture && !muted) return speak(tip.text);
  });
</script>

{#if tip}
  {#if tip.anchor}<Pointer anchor={tip.anchor} hand={Boolean(tip.picture)} />{/if}
  <section class={{ pictured: tip.picture }} aria-label={text.guide.label} aria-live="polite">
    {#if tip.picture}
      <button class="picture" aria-label={text.guide.again} onclick={() => hearings++}>
        <tip.picture />
      </button>
    {/if}
    <div class="words">
      <h2 class={{ 'visually-hidden': tip.picture }}>{tip.title}</h2>
      <p>{tip.text}</p>
    </div>
    <div class="buttons">
      <button class="stop" onclick={() => updateNotes(id, (notes) => delete notes.tips)}>
        {text.guide.stop}
      </button>
      <button class="button small" onclick={markRead}>
        <Icon name="check" />{text.guide.next}
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    grid-area: note;
    align-items: center;
    gap: 2px 16px;
    padding: 6px 12px;
    background: #14565f;
    color: #fff;
    --focus: var(--gold);
  }
  .picture {
    flex: none;
    width: 168px;
    height: 72px;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 10px;
    background: var(--card);
  }
  .words {
    flex: 1;
    line-height: 1.25;
  }
  h2 {
    display: inline;
    margin: 0 4px 0 0;
    color: var(--gold);
    font: 700 18px/1 var(--serif);
  }
  p {
    display: inline;
    font-size: 16px;
  }
  .pictured p {
    font-size: 20px;
  }
  .buttons {
    display: flex;
    flex: none;
    justify-content: space-between;
    gap: 16px;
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
  @media (max-width: 700px) {
    section {
      flex-wrap: wrap;
      column-gap: 10px;
    }
    .buttons {
      width: 100%;
    }
    .words {
      line-height: 1.15;
    }
    p {
      font-size: 15px;
    }
    .pictured p {
      font-size: 17px;
    }
  }
</style>
