<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import type { Viewer } from '../replay/viewer.svelte';
  import { text } from '../text';
  import { coachText, reasonText } from '../text/coach';
  import Accuracy from './Accuracy.svelte';
  import Chart from './Chart.svelte';
  import type { Place } from './line.svelte';
  import Mistake from './Mistake.svelte';
  import Move from './Move.svelte';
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
  const words = coachText.review;
  let listed = $derived((void whose, LISTED));

  const habits = $derived(
    (report?.seats ?? []).flatMap(({ habits }, seat) => {
      if (whose !== null) return seat === whose ? habits.slice(0, LISTED).map(worded(null)) : [];
      return habits.slice(0, 1).map(worded(seats.length > 1 ? seats[seat].name : null));
    }),
  );
  function worded(who: string | null) {
    return (habit: Parameters<typeof words.habit>[0]) => words.habit(habit, who, viewer);
  }

  onMount(() => reviewer.start());
</script>

<div class="review">
  {#if task.error}
    <Problem message={task.error} />
    <p><button class="button" onclick={() => reviewer.start()}>{text.tryAgain}</button></p>
  {:else if report?.status === 'done' && !report.chances.length}
    <p>{words.noDecisions}</p>
  {:else if report?.status === 'done'}
    <div class="heading">
      <h2 class="small-heading">{words.lesson}</h2>
      {#if seats.length > 1}
        <select class="field" aria-label={words.whose} bind:value={whose}>
          <option value={null}>{words.everyone}</option>
          {#each seats as { name }, seat (seat)}
            <option value={seat}>{words.madeBy(name)}</option>
          {/each}
        </select>
      {/if}
    </div>
    {#each habits as habit, index (index)}<p class="habit">{habit}</p>{/each}
    {#if marks.length}
      <button class="button primary learn" onclick={() => ask(worthAsking(marks))}>
        <Icon name="target" />
        {whose === null || held.includes(whose)
          ? coachText.question.learn
          : coachText.question.learnFrom(seats[whose].name)}
      </button>
    {:else}
      <p class="habit">{words.noMistakes}</p>
    {/if}
    <Chart {viewer} points={report.chances} {marks} {whose} />
    {#if report.seats}
      <Accuracy {viewer} reports={report.seats} />
    {:else}
      <p class="side-note">{words.old}</p>
      <button class="button small" onclick={() => reviewer.start(true)}>{words.renew}</button>
    {/if}
    {#if marks.length}<h2 class="small-heading">{words.marked}</h2>{/if}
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
        {words.more(Math.min(2 * LISTED, marks.length - listed))}
      </button>
    {/if}
    {#if report.best_move}
      {const best = $derived(report.best_move)}
      <h2 class="small-heading">{words.bestMove}</h2>
      <Move {viewer} move={best} grade="best">
        {#snippet children(frame)}
          <p class="side-note">{reasonText(best.why, [best.played], game, frame)}</p>
          <button class="button small" onclick={() => explore({ step: best.step, moves: [] })}>
            {words.show}
          </button>
        {/snippet}
      </Move>
    {/if}
    {#if held.length}<p><a href="/coach/{viewer.replay.game}">{words.progress}</a></p>{/if}
    <p class="side-note">{words.method}</p>
  {:else}
    <label>
      {words.working(report?.done ?? 0, report?.total ?? 0)}
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
    <p class="side-note">{words.meanwhile}</p>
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
