<!-- On a small screen: the round, its goal, and the latest move, which a press goes to look at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { placeOfMove } from '../layout/places';
  import { t } from '../messages';
  import { goalText, narrate, spotName } from '../text';
  import type { GameEvent } from '../types';
  import Round from './Round.svelte';
  import RoundGoal from './RoundGoal.svelte';
  import { useTable } from './table.svelte';

  interface Props {
    /** For a screen that the log has taken half of, or while Alfred's moves are being told. */
    terse: boolean;
    /** The events of Alfred's last turn. */
    lastTurn: GameEvent[];
  }
  let { terse, lastTurn }: Props = $props();

  const table = useTable();
  const { events, view } = $derived(table);
  const goal = $derived(
    view.goals_scored < (view.round || 1) && table.board.goals[view.goals[(view.round || 1) - 1]],
  );
  const movedSince = $derived(
    view.decision?.kind !== 'place' ||
      (events.length > 0 && !events.some(({ kind }) => kind === 'alfred_drew')),
  );
  const his = $derived(!movedSince && lastTurn.findLast((event) => event.kind === 'alfred_tried'));
  let latest = $state.raw<{ words: string; place: string | undefined } | null>(null);

  $effect(() => {
    void view;
    // After an undo or a jump, the move that was told is no longer the latest.
    if (!events.length) latest = null;
    untrack(() => {
      const { frame } = table;
      const told = events.flatMap((event) => narrate(event, frame.board, frame.seats) ?? []);
      if (told.length) latest = { words: told.join(' '), place: placeOfMove(frame) };
    });
  });
</script>

<div hidden={terse}>
  <Round />
  {#if his}
    <button type="button" onclick={() => (table.recapOpen = true)}>
      <span>
        {t('alfred-went', {
          option: his.spot ? his.option.kind : 'rest',
          spot: spotName(his.spot ?? ''),
        })} <u>{t('ask-why')}</u>
      </span>
    </button>
  {:else if latest}
    {const { words, place } = $derived(latest)}
    <button type="button" disabled={!place} onclick={() => place && table.sight.look([place])}>
      <span data-abridged><span class="visually-hidden">{t('latest-move')}</span> {words}</span>
    </button>
  {:else if goal}
    <p>{t('goal-line', { goal: goalText(goal) })}</p>
  {/if}
  <RoundGoal brief />
</div>

<style>
  div:not([hidden]) {
    display: flex;
    grid-area: latest;
    align-self: start;
    align-items: center;
    justify-content: space-between;
    gap: 5px;
    margin: 1px 3px;
    min-height: 36px;
    padding: 0 1px;
    border-radius: 4px;
    background: url('../art/paper.svg') #dfcfa6;
  }
  p {
    flex: 1;
    margin: 0;
    font: italic 14px/1 var(--fell);
  }
  button {
    flex: 1;
    min-width: 0;
    height: 36px;
    padding: 0;
    border: 0;
    background: none;
    font: 500 13px/15px var(--serif);
    text-align: left;
    cursor: auto;
  }
  button > span {
    position: relative;
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
