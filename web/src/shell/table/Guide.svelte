<!-- A guided game's tips: each shows under the board, and points at what it explains. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tip } from '../../games/contract';
  import { t } from '../../i18n';
  import { speak } from '../../ui/speech';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { notesOn, settings, updateNotes } from '../device';
  import Icon from '../parts/Icon.svelte';
  import Pointer from './Pointer.svelte';

  /** The hand of a familiar tip waits this long, for a player who knows what to do. */
  const PATIENCE_MS = 2000;

  interface Props {
    id: string;
    tips: Tip[];
    /** The anchor of the tip on show. */
    pointing: string | null;
  }
  let { id, tips, pointing = $bindable() }: Props = $props();
  let tip = $state.raw<Tip>();
  /** A picture that is done with stays until the next, so that the board keeps its size. */
  let done = $state(true);
  let familiar = $state(false);
  let waited = $state(false);
  let speech = $state.raw<{ words: string }>();
  const next = $derived(tips.find((one) => one.repeats || !isRead(one)));
  const anchor = $derived((!done && tip?.anchor) || null);
  const muted = $derived(settings.value.muted);

  function isRead(one: Tip): boolean {
    return notesOn(id).tips?.includes(one.id) ?? false;
  }

  function note(one: Tip) {
    if (!isRead(one)) updateNotes(id, (notes) => notes.tips?.push(one.id));
  }

  export function markRead() {
    if (tip && !done) note(tip);
    putAway();
  }

  /** An unread tip comes back when it next matters. */
  export function putAway() {
    done = true;
  }

  function show(one: Tip) {
    if (one.id !== tip?.id) {
      familiar = isRead(one);
      speech = one.picture && !familiar ? { words: one.text } : undefined;
    }
    if (one.repeats) note(one);
    tip = one;
    done = false;
  }

  /** Whoever cannot read presses what the hand points at, so that must lead on. */
  function onclick({ target }: MouseEvent) {
    if (!anchor || !tip?.picture || tip.repeats || !(target instanceof Element)) return;
    if (!target.closest(`[data-guide="${CSS.escape(anchor)}"]`)) return;
    tooltip.content?.dismiss();
    markRead();
  }

  // A tip that shows once stays until it is read, even if the bots play on behind it.
  $effect(() => {
    if (!done && !tip?.repeats) return;
    const wanted = next;
    untrack(() => (wanted ? show(wanted) : putAway()));
  });
  $effect(() => {
    pointing = anchor;
    waited = false;
    const timer = setTimeout(
      () => (waited = true),
      PATIENCE_MS * untrack(() => settings.value.pace),
    );
    return () => {
      clearTimeout(timer);
      pointing = null;
    };
  });
  $effect(() => {
    if (speech && !muted) return speak(speech.words);
  });
</script>

<svelte:window {onclick} />

{#if tip && (!done || tip.picture)}
  {const words = $derived(tip.text)}
  {#if anchor && (waited || !familiar)}<Pointer {anchor} hand={tip.picture ? 'edge' : null} />{/if}
  <section class={{ pictured: tip.picture }} aria-label={t('guide-label')} data-uncovered>
    {#if tip.picture}
      <button class="picture" aria-label={t('guide-again')} onclick={() => (speech = { words })}>
        <tip.picture />
      </button>
    {/if}
    <div class="words" aria-live="polite">
      <h2 class={{ 'visually-hidden': tip.picture }}>{tip.title}</h2>
      <p>{words}</p>
    </div>
    <div class="buttons">
      <button class="stop" onclick={() => updateNotes(id, (notes) => delete notes.tips)}>
        {t('guide-stop')}
      </button>
      {#if !tip.repeats}
        <button class="button small" onclick={markRead}>
          <Icon name="check" />{t('guide-next')}
        </button>
      {/if}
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
    .pictured {
      display: grid;
      grid-template: 'picture words' minmax(40px, auto) 'picture buttons' 32px / auto minmax(
          0,
          1fr
        );
      gap: 0 8px;
      padding-inline: 6px;
    }
    .picture {
      grid-area: picture;
      width: min(168px, 43vw);
      height: auto;
      aspect-ratio: 168 / 72;
    }
    .pictured p {
      display: block;
      margin: 0;
      font-size: 17px;
      overflow-wrap: anywhere;
    }
    .pictured .buttons {
      gap: 4px;
    }
    .pictured .stop {
      line-height: 1;
      text-align: left;
    }
    .pictured .button {
      flex: none;
      min-height: 32px;
      padding-inline: 8px;
    }
  }
</style>
