<!-- One answer in a list: its picture, what it does, and its cost and gain or why it is barred. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import Art from '../art/Art.svelte';
  import Hit from '../Hit.svelte';
  import type { Hint } from '../../contract';
  import { t } from '../messages';
  import type { Answer } from './answers';
  import Terms from './Terms.svelte';

  interface Props {
    answer: Answer;
    hints: Hint[];
    /** Its name for screen readers. */
    label: string;
    /** All the actions that `run` takes. */
    gesture?: string;
    run: (() => void) | false;
    /** A first tap takes it, since it was reached by a tap already. */
    instant?: boolean;
    /** The key that takes it. */
    shortcut?: number;
  }
  let { answer, hints, label, gesture, run, instant, shortcut }: Props = $props();

  const { action, face, figures, barred, terms, left } = $derived(answer);
  const remaining = $derived(left === undefined ? '' : t('cards-left', { count: left }));
</script>

<div class={['answer', { barred, live: run && !barred }]} style:--color={face.color}>
  <span class="picture"><Art picture={face.picture} /></span>
  <span class="head" aria-hidden="true">
    {#if shortcut && !barred}<kbd>{shortcut}</kbd>{/if}
    <b>{face.name}</b>
    {#if figures}<span class="terms"><Terms option={figures} /></span>{/if}
  </span>
  <span class="effect" aria-hidden="true">
    {face.effect}
    {#if barred}<em>{barred}</em>{:else}<small>{remaining}</small>{/if}
  </span>
  <HintBadge {hints} {action} size={24} />
  <Hit
    options={{
      label,
      detail: [face.effect ?? '', terms, remaining],
      action: gesture ?? action,
      run,
      barred,
      instant: instant ?? false,
      silent: instant,
    }}
  />
</div>

<style>
  .answer {
    position: relative;
    display: grid;
    grid-template: 'picture head' auto 'picture effect' 1fr / auto minmax(0, 1fr);
    gap: 1px 8px;
    padding: 5px 8px 6px 6px;
    border-radius: 9px;
    background: #fffefb;
    box-shadow: 0 0 0 1px var(--washi-line);
    color: var(--ink);
    user-select: none;
  }
  .live {
    box-shadow:
      0 0 0 1.5px #f0a500,
      0 0 7px 1px #ffc531cc;
  }
  .live:hover,
  .live:focus-within {
    background: #fff3cf;
  }
  .picture {
    grid-area: picture;
    align-self: center;
    width: var(--answer-picture, 42px);
  }
  .barred .picture {
    filter: grayscale(1);
    opacity: 0.45;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  b {
    flex: 1 0 auto;
    max-width: 100%;
    font: 700 16px/1.25 var(--mincho);
    overflow-wrap: anywhere;
  }
  .barred b,
  .barred .effect,
  small {
    color: var(--muted);
  }
  kbd {
    padding: 0 5px;
    border: 1px solid var(--muted);
    border-radius: 4px;
    font: 700 12px/16px var(--sans);
  }
  .terms {
    display: flex;
    gap: 8px;
    font-size: 15px;
  }
  .effect {
    font-size: var(--answer-text, 14px);
    line-height: 1.15;
  }
  small {
    font-size: inherit;
    white-space: nowrap;
  }
  em {
    color: #8c2f39;
    font-style: normal;
    font-weight: 600;
  }
</style>
