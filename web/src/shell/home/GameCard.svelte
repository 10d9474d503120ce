<script lang="ts">
  import { api } from '../../api/client';
  import type { Crew, GameListing } from '../../api/types';
  import { loadGame, designersOf, summaryOf, type AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { sentenceCase } from '../../i18n/format';
  import { lastCrew, usualCrew } from '../crew/known';
  import { opponentOf } from '../names';
  import { complain } from '../notices.svelte';
  import Cover from '../parts/Cover.svelte';
  import Icon from '../parts/Icon.svelte';
  import RulesDialog from '../parts/RulesDialog.svelte';
  import NewTable from '../setup/NewTable.svelte';
  import { againstBots, startTable } from '../setup/start';
  import { Task } from '../task.svelte';

  type Expansion = GameListing['options'][number];

  const GUIDED_PLAYERS = 3;
  const GUIDED_BOT = 'easy';

  let { listing }: { listing: GameListing } = $props();
  let setup = $state.raw<{ game: AnyGame; crew?: Crew }>();
  let rules = $state.raw<{ game: AnyGame; board: unknown }>();
  const task = new Task();
  const { min_players: least, max_players: most } = $derived(listing);
  const facts = $derived([
    least === most ? t('home-players', { count: most }) : t('home-player-range', { least, most }),
    listing.cooperative && t('home-cooperative'),
    designersOf(listing),
  ]);

  const nameOf = ({ name, solo }: Expansion) =>
    solo
      ? t('home-solo', { opponent: opponentOf(listing) })
      : (t.find(`expansion-${name}`) ?? sentenceCase(name));

  function withGame(then: (game: AnyGame) => Promise<unknown>) {
    return () => task.run(() => loadGame(listing.name).then(then).catch(complain));
  }

  const play = withGame(async (game) => {
    setup = { game, crew: await lastCrew(listing.name) };
  });

  const learn = (extra?: Expansion) =>
    withGame(async (game) => {
      const players = extra?.solo ? 1 : Math.min(listing.default_players, GUIDED_PLAYERS);
      const crew = listing.campaign ? await usualCrew(listing.name) : undefined;
      const options = { ...game.guidedOptions, ...(extra && { [extra.name]: extra.choices[1] }) };
      await startTable(
        { game: listing.name, options, crew },
        againstBots(players, GUIDED_BOT),
        true,
      );
    });
  const read = (extra?: Expansion) =>
    withGame(async (game) => {
      const params = { path: { game: listing.name }, query: { expansion: extra?.name } };
      rules = { game, board: await api.get('/api/games/{game}/board', { params }) };
    });
</script>

<article aria-label={listing.title} aria-busy={task.busy}>
  <button class="cover" tabindex="-1" aria-hidden="true" onclick={play}>
    <Cover game={listing.name} />
  </button>
  <div class="about">
    <h2>{listing.title}</h2>
    <p class="side-note">{facts.filter(Boolean).join(' · ')}</p>
    <p class="summary">{summaryOf(listing)}</p>
    {#each listing.options.filter(({ expansion }) => expansion) as extra (extra.name)}
      {const name = $derived(nameOf(extra))}
      <p class="expansion">
        <strong>{name}</strong>
        <button aria-label={t('home-learn-game', { title: name })} onclick={learn(extra)}>
          {t('home-learn')}
        </button>
        <button aria-label={t('home-expansion-rules', { name })} onclick={read(extra)}>
          {t('rules')}
        </button>
      </p>
    {/each}
    <div class="button-row">
      <button
        class="button primary"
        aria-label={t('home-play-game', { title: listing.title })}
        onclick={play}
      >
        <Icon name="play" size={18} />{t('home-play')}
      </button>
      <button
        class="button"
        aria-label={t('home-learn-game', { title: listing.title })}
        onclick={learn()}
      >
        <Icon name="compass" />{t('home-learn')}
      </button>
      <button class="button" aria-label={t('rules-of', { title: listing.title })} onclick={read()}>
        <Icon name="rules" />{t('rules')}
      </button>
    </div>
  </div>
</article>

{#if setup}
  <NewTable {listing} game={setup.game} preset={setup} close={() => (setup = undefined)} />
{:else if rules}
  <RulesDialog title={listing.title} {...rules} close={() => (rules = undefined)} />
{/if}

<style>
  article {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 18px;
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .cover {
    padding: 0;
    overflow: hidden;
    border: 0;
  }
  .cover > :global(*) {
    transition: scale 0.4s;
  }
  .cover:hover > :global(*) {
    scale: 1.04;
  }
  .about {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 14px 18px 18px;
  }
  h2 {
    margin: 0;
    font: 700 29px/1.15 var(--serif);
  }
  p {
    margin: 0;
  }
  .summary {
    flex: 1;
    margin: 8px 0 16px;
    line-height: 1.3;
  }
  .expansion {
    display: flex;
    align-items: center;
    margin: -8px 0 8px;
  }
  .expansion strong {
    flex: 1;
  }
  .expansion button {
    min-height: 36px;
    padding: 0 12px;
    border: 0;
    background: none;
    font: inherit;
    color: inherit;
    text-decoration: underline;
  }
  .button {
    flex: auto;
    gap: 6px;
    padding: 0 8px;
  }
  .primary {
    flex-grow: 3;
  }
</style>
