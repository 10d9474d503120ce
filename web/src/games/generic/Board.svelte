<script lang="ts">
  import { untrack } from 'svelte';
  import HintBadge from '../../ui/HintBadge.svelte';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { sentenceCase } from '../../i18n/format';
  import type { BoardProps } from '../contract';
  import { t } from './messages';

  const FILTER_ABOVE = 20;
  const LATEST_LINES = 5;

  let { frame, hints, act }: BoardProps<unknown, unknown, { text?: string }> = $props();
  let latest = $state.raw<string[]>([]);
  let filter = $state('');
  const long = $derived(frame.actions.length > FILTER_ABOVE);
  const offered = $derived(
    frame.actions.filter((action) => !long || action.toLowerCase().includes(filter.toLowerCase())),
  );

  // The position need not show how a round ended. A frame without events is an undo or a jump,
  // and at a shared device the lines may be another seat's secrets.
  let shown: Pick<typeof frame, 'events' | 'seat'> | undefined;
  $effect(() => {
    const { events, seat } = frame;
    if (events === shown?.events && seat === shown.seat) return;
    const earlier = events.length && seat === shown?.seat ? untrack(() => latest) : [];
    shown = { events, seat };
    latest = [...earlier, ...events.flatMap((event) => event.text || [])].slice(-LATEST_LINES);
  });

  function choose(action: string) {
    filter = '';
    act(action);
  }
</script>

<div class="board">
  <ul>
    {#each frame.seats as seat, index (index)}
      <li aria-current={index === frame.toMove} style:--seat={seat.color}>
        <SeatMark seat={index} />{seat.name}
      </li>
    {/each}
  </ul>
  <section aria-label={t('position')}>
    <pre>{frame.plain?.text ?? JSON.stringify(frame.view, null, 2)}</pre>
  </section>
  {#if frame.actions.length}
    <section class="moves" aria-label={t('moves')} data-guide="moves">
      {#if long}
        <input
          type="search"
          placeholder={t('filter')}
          aria-label={t('filter')}
          bind:value={filter}
        />
      {/if}
      {#each offered as action (action)}
        <button class="button" data-action={action} onclick={() => choose(action)}>
          {sentenceCase(action)}
          {#if frame.plain?.explanations[action]}
            <small>{frame.plain.explanations[action]}</small>
          {/if}
          <HintBadge {hints} {action} />
        </button>
      {/each}
    </section>
  {/if}
  <ol aria-label={t('latest')}>
    {#each latest as line, index (index)}<li>{line}</li>{/each}
  </ol>
</div>

<style>
  .board {
    display: grid;
    gap: 16px;
    max-width: 860px;
    margin: 0 auto;
    padding: 24px 16px;
  }
  ul,
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  ol {
    margin: 0;
    padding: 0;
    color: var(--muted);
    list-style: none;
    overflow-wrap: anywhere;
  }
  ul li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 14px;
    border: 2px solid transparent;
    border-radius: 99px;
    background: var(--card);
    font-weight: 600;
  }
  ul li[aria-current='true'] {
    border-color: var(--seat);
  }
  pre {
    margin: 0;
    padding: 20px;
    border-radius: 14px;
    background: var(--card);
    box-shadow: var(--shadow);
    font-size: 16px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  button {
    position: relative;
    flex-direction: column;
    gap: 0;
    min-height: 50px;
  }
  small {
    color: var(--muted);
    font-weight: 400;
  }
  input {
    width: 100%;
  }
</style>
