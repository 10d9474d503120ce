<!-- One game's puzzles, and what the reviews of the player's games have in common. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../../api/client';
  import { except } from '../../api/errors';
  import type { Schemas } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { percent } from '../../i18n/format';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Icon from '../parts/Icon.svelte';
  import Loading from '../parts/Loading.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import Title from '../parts/Title.svelte';
  import { listingOf, offered } from '../server';
  import { Task } from '../task.svelte';
  import { ago } from '../times';
  import { habitText } from './costs';
  import { openNextPuzzle } from './puzzles';
  import { Reviewer } from './reviewer.svelte';

  const LISTED_HABITS = 5;

  let { id }: { id: string } = $props();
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
  <Title parts={[t('progress-title')]} />
  <Page width={760}>
    <div class="page-heading">
      <h1>{t('progress-title')}</h1>
      <nav class="button-row" aria-label={t('progress-game')}>
        {#each offered.games as { name, title } (name)}
          <a class="button small" href="/coach/{name}" aria-current={name === id && 'page'}>
            {title}
          </a>
        {/each}
      </nav>
    </div>
    <section class="page-card">
      <h2>{t('puzzle-puzzles')}</h2>
      <p>
        {progress?.puzzles_tried
          ? t('progress-puzzles', {
              rating: String(progress.puzzle_rating),
              solved: progress.puzzles_solved,
              tried: progress.puzzles_tried,
            })
          : t('progress-no-puzzles')}
      </p>
      <button class="button primary" onclick={() => solving.run(() => openNextPuzzle(id))}>
        <Icon name="target" />{t('progress-solve')}
      </button>
      <Problem message={solving.error} />
    </section>
    {#if progress && games.length > waiting.length}
      <section class="page-card">
        <h2>{t('progress-habits')}</h2>
        <p class="side-note">{t('progress-across', { games: games.length - waiting.length })}</p>
        {#each progress.habits.slice(0, LISTED_HABITS) as habit (habit.name)}
          <p>
            {habitText(habit, null, { game, team: cooperative })}
            <span class="side-note">
              {habit.by_game.length > 1
                ? t('progress-by-game', { times: habit.by_game.map(String) })
                : ''}
              <b>{habit.trend === 'unknown' ? '' : t(`progress-habit-trend-${habit.trend}`)}</b>
            </span>
          </p>
        {:else}
          <p>{t('progress-no-habits')}</p>
        {/each}
      </section>
    {/if}
    <section class="page-card">
      <h2>{t('progress-games')}</h2>
      <p>
        {progress && games.length
          ? t(`progress-accuracy-trend-${progress.accuracy_trend}`)
          : t('progress-no-games')}
      </p>
      {#if waiting.length}
        <button class="button" aria-busy={reviewing.busy} onclick={() => reviewing.run(reviewAll)}>
          <Icon name="chart" />{reviewing.busy
            ? t('progress-reviewing')
            : t('progress-review', { games: waiting.length })}
        </button>
        <Problem message={reviewing.error} />
      {/if}
      <ol class="bare-list">
        {#each games.toReversed() as { id, at, accuracy, marked } (id)}
          <li>
            <a href="/replay/{id}?review" style:--accuracy="{accuracy ?? 0}%">
              {accuracy === null
                ? t('progress-unreviewed')
                : t('progress-summary', { accuracy: percent(accuracy / 100), marked })}
              <span class="side-note">{ago(at)}</span>
            </a>
          </li>
        {/each}
      </ol>
    </section>
  </Page>
{:catch error}
  <DeadEnd title={t('error-no-page-title')} {error} />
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
