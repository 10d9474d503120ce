<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { onMount } from 'svelte';
  import { t } from '../../i18n';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import type { Viewer } from '../replay/viewer.svelte';
  import Accuracy from './Accuracy.svelte';
  import Chart from './Chart.svelte';
  import { habitText } from './costs';
  import type { Place } from './line.svelte';
  import Mistake from './Mistake.svelte';
  import Move from './Move.svelte';
  import { reasonText } from './remarks';
  import { worthAsking, type Mark, type Reviewer } from './reviewer.svelte';

  const LISTED = 3;

  interface Props {
    viewer: Viewer;
    reviewer: Reviewer;
    /** The seat that the lesson is for, or null for everyone, and that seat's marked moves. */
    whose: number | null;
    marks: Mark[];
    /** The seats that this player had. */
    held: number[];
    ask: (marks: Mark[]) => void;
    explore: (place: Place) => void;
  }
  let { viewer, reviewer, whose = $bindable(), marks, held, ask, explore }: Props = $props();
  const { report, task } = $derived(reviewer);
  const { game } = $derived(viewer);
  const { seats } = $derived(viewer.shown.frame);
  let listed = $derived((void whose, LISTED));

  const habits = $derived(
    (report?.seats ?? []).flatMap(({ habits }, seat) => {
      if (whose !== null) return seat === whose ? habits.slice(0, LISTED).map(worded(null)) : [];
      return habits.slice(0, 1).map(worded(seats.length > 1 ? seats[seat].name : null));
    }),
  );
  function worded(who: string | null) {
    return (habit: Schemas['Habit']) => habitText(habit, who, viewer);
  }

  onMount(() => reviewer.start());
</script>

<div class="review">
  {#if task.error}
    <Problem message={task.error} />
    <p><button class="button" onclick={() => reviewer.start()}>{t('try-again')}</button></p>
  {:else if report?.status === 'done' && !report.chances.length}
    <p>{t('review-no-decisions')}</p>
  {:else if report?.status === 'done'}
    <div class="heading">
      <h2 class="small-heading">{t('review-lesson')}</h2>
      {#if seats.length > 1}
        <select class="field" aria-label={t('review-whose')} bind:value={whose}>
          <option value={null}>{t('review-everyone')}</option>
          {#each seats as { name }, seat (seat)}
            <option value={seat}>{t('review-made-by', { name })}</option>
          {/each}
        </select>
      {/if}
    </div>
    {#each habits as habit, index (index)}<p class="habit">{habit}</p>{/each}
    {#if marks.length}
      <button class="button primary learn" onclick={() => ask(worthAsking(marks))}>
        <Icon name="target" />
        {whose === null || held.includes(whose)
          ? t('question-learn')
          : t('question-learn-from', { name: seats[whose].name })}
      </button>
    {:else}
      <p class="habit">{t('review-no-mistakes')}</p>
    {/if}
    <Chart {viewer} points={report.chances} {marks} {whose} />
    {#if report.seats}
      <Accuracy {viewer} reports={report.seats} />
    {:else}
      <p class="side-note">{t('review-old')}</p>
      <button class="button small" onclick={() => reviewer.start(true)}>{t('review-renew')}</button>
    {/if}
    {#if marks.length}<h2 class="small-heading">{t('review-marked')}</h2>{/if}
    {#each marks.slice(0, listed) as mark (mark.step)}
      <Mistake
        {viewer}
        {mark}
        ask={() => ask([mark])}
        explore={(move) => explore({ step: mark.step, moves: [move] })}
      />
    {/each}
    {#if marks.length > listed}
      <button class="button small" onclick={() => (listed += 2 * LISTED)}>
        {t('review-more', { moves: Math.min(2 * LISTED, marks.length - listed) })}
      </button>
    {/if}
    {#if report.best_move}
      {const best = $derived(report.best_move)}
      <h2 class="small-heading">{t('review-best-move')}</h2>
      <Move {viewer} move={best} grade="best">
        {#snippet children(frame)}
          <p class="side-note">{reasonText(best.why, [best.played], game, frame)}</p>
          <button class="button small" onclick={() => explore({ step: best.step, moves: [] })}>
            {t('review-show')}
          </button>
        {/snippet}
      </Move>
    {/if}
    {#if held.length}<p><a href="/coach/{viewer.replay.game}">{t('review-progress')}</a></p>{/if}
    <p class="side-note">{t('review-method')}</p>
  {:else}
    <label>
      {report?.total
        ? t('review-working', {
            move: Math.min(report.done + 1, report.total),
            total: report.total,
          })
        : t('review-starting')}
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
    <p class="side-note">{t('review-meanwhile')}</p>
  {/if}
</div>

<style>
  .review {
    padding: 0 16px;
    overflow: auto;
  }
  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  select {
    width: 170px;
    height: 34px;
    font-size: 15px;
  }
  .habit {
    margin: 4px 0 8px;
    font-size: 16px;
    line-height: 1.25;
  }
  .learn {
    width: 100%;
    margin-top: 2px;
  }
  a {
    display: inline-block;
    padding: 5px 0;
    color: inherit;
  }
  label {
    display: grid;
    gap: 6px;
    margin-top: 24px;
    font-weight: 600;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
