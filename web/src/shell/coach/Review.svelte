<script lang="ts">
  import { onMount } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { ReviewReport, Schemas } from '../../api/types';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import ChanceChart from './ChanceChart.svelte';
  import Mistake from './Mistake.svelte';
  import type { Viewer } from './viewer.svelte';

  const POLL_MS = 700;
  const LISTED = 3;

  interface Props {
    viewer: Viewer;
    study: (mistake: Schemas['ReviewedMistake']) => void;
    /** The seat whose decisions are listed, or null for everyone's. */
    whose: number | null;
  }
  let { viewer, study, whose = $bindable() }: Props = $props();
  let report = $state.raw<ReviewReport>();
  const { seats } = $derived(viewer.shown.frame);
  const mistakes = $derived(
    (report?.mistakes ?? []).filter(({ seat }) => (whose ?? seat) === seat).slice(0, LISTED),
  );
  let watching = true;
  const task = new Task();

  async function follow() {
    const { id } = viewer.replay;
    report = await api.post('/api/replays/{id}/review', byId(id));
    while (report.status === 'running' && watching) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      report = await api.get('/api/replays/{id}/review', byId(id));
    }
    if (watching && report.status !== 'done') throw new Error(text.review.failed);
  }

  onMount(() => {
    void task.run(follow);
    return () => (watching = false);
  });
</script>

<div class="review">
  {#if task.error}
    <Problem message={task.error} />
    <p><button class="button" onclick={() => task.run(follow)}>{text.tryAgain}</button></p>
  {:else if report?.status === 'done' && !report.chances.length}
    <p>{text.review.noDecisions}</p>
  {:else if report?.status === 'done'}
    <h2 class="small-heading">{text.review.chances(viewer.forTrophy)}</h2>
    <ChanceChart {viewer} points={report.chances} marks={mistakes} />
    <div class="heading">
      <h2 class="small-heading">{text.review.mistakes}</h2>
      {#if seats.length > 1}
        <select class="field" aria-label={text.review.whose} bind:value={whose}>
          <option value={null}>{text.review.everyone}</option>
          {#each seats as { name }, seat (seat)}
            <option value={seat}>{text.review.madeBy(name)}</option>
          {/each}
        </select>
      {/if}
    </div>
    {#each mistakes as mistake, rank (mistake.step)}
      <Mistake {viewer} {mistake} rank={rank + 1} show={() => study(mistake)} />
    {:else}
      <p>{text.review.noMistakes}</p>
    {/each}
    <p class="side-note">{text.review.method}</p>
  {:else}
    <label>
      {text.review.working(report?.done ?? 0, report?.total ?? 0)}
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
    <p class="side-note">{text.review.meanwhile}</p>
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
    margin: 4px 0;
  }
  select {
    width: 150px;
    height: 34px;
    font-size: 15px;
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
