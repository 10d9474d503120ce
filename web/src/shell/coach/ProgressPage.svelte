<!-- One game's puzzles, and what the reviews of the player's games have in common. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../../api/client';
  import { except } from '../../api/errors';
  import type { Schemas } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Icon from '../parts/Icon.svelte';
  import Loading from '../parts/Loading.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import Title from '../parts/Title.svelte';
  import { listingOf, offered } from '../server';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import { coachText } from '../text/coach';
  import { openNextPuzzle } from './puzzles';
  import { Reviewer } from './reviewer.svelte';

  const LISTED_HABITS = 5;

  let { id }: { id: string } = $props();
  const words = coachText.progress;
  const [solving, reviewing] = [new Task(), new Task()];
  let progress = $state.raw<Schemas['Progress'] | null>(null);
  let left = false;
  const games = $derived(progress?.games ?? []);
  const waiting = $derived(games.filter(({ accuracy }) => accuracy === null));

  async function refresh() {
    const params = { path: { game: id } };
    progress = await api.get('/api/me/progress/{game}', { params }).catch(except('bad_token'));
  }

  async function load() {
    const { cooperative } = listingOf(id);
    const [game] = await Promise.all([loadGame(id), refresh()]);
    return { game, cooperative };
  }

  async function reviewAll() {
    for (const played of waiting.toReversed()) {
      if (left) return;
      await new Reviewer(played.id).follow(true);
      await refresh();
    }
  }

  onDestroy(() => (left = true));
</script>

{#await untrack(load)}
  <Loading />
{:then { game, cooperative }}
  <Title parts={[words.title]} />
  <Page width={760}>
    <div class="page-heading">
      <h1>{words.title}</h1>
      <nav class="button-row" aria-label={words.game}>
        {#each offered.games as { name, title } (name)}
          <a class="button small" href="/coach/{name}" aria-current={name === id && 'page'}>
            {title}
          </a>
        {/each}
      </nav>
    </div>
    <section class="page-card">
      <h2>{coachText.puzzle.puzzles}</h2>
      <p>{progress?.puzzles_tried ? words.puzzles(progress) : words.noPuzzles}</p>
      <button class="button primary" onclick={() => solving.run(() => openNextPuzzle(id))}>
        <Icon name="target" />{words.solve}
      </button>
      <Problem message={solving.error} />
    </section>
    {#if progress && games.length > waiting.length}
      <section class="page-card">
        <h2>{words.habits}</h2>
        <p class="side-note">{words.across(games.length - waiting.length)}</p>
        {#each progress.habits.slice(0, LISTED_HABITS) as habit (habit.name)}
          <p>
            {coachText.review.habit(habit, null, { game, team: cooperative })}
            <span class="side-note">
              {habit.by_game.length > 1 ? words.byGame(habit.by_game) : ''}
              <b>{words.habitTrend[habit.trend]}</b>
            </span>
          </p>
        {:else}
          <p>{words.noHabits}</p>
        {/each}
      </section>
    {/if}
    <section class="page-card">
      <h2>{words.games}</h2>
      <p>
        {progress && games.length ? words.accuracyTrend[progress.accuracy_trend] : words.noGames}
      </p>
      {#if waiting.length}
        <button class="button" aria-busy={reviewing.busy} onclick={() => reviewing.run(reviewAll)}>
          <Icon name="chart" />{reviewing.busy ? words.reviewing : words.review(waiting.length)}
        </button>
        <Problem message={reviewing.error} />
      {/if}
      <ol class="bare-list">
        {#each games.toReversed() as { id, at, accuracy, marked } (id)}
          <li>
            <a href="/replay/{id}?review" style:--accuracy="{accuracy ?? 0}%">
              {accuracy === null ? words.unreviewed : words.summary(accuracy, marked)}
              <span class="side-note">{text.when(at)}</span>
            </a>
          </li>
        {/each}
      </ol>
    </section>
  </Page>
{:catch error}
  <DeadEnd title={text.errors.noPageTitle} {error} />
{/await}

<style>
  section {
    margin-bottom: 16px;
  }
  h2 {
    margin: 0;
    font: 700 23px var(--serif);
  }
  p {
    margin: 4px 0 12px;
    line-height: 1.3;
  }
  p span {
    display: block;
  }
  a[aria-current='page'] {
    background: var(--night);
    color: #fff;
  }
  li a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 40px;
    margin-top: 6px;
    padding: 0 12px;
    border-radius: 8px;
    background: linear-gradient(90deg, #d5e9d6 var(--accuracy), var(--paper) 0);
    color: inherit;
    font-size: 16px;
    text-decoration: none;
  }
  li a:hover {
    text-decoration: underline;
  }
</style>
