<script lang="ts">
  import { api, slowly } from '../../api/client';
  import { t } from '../../i18n';
  import { current } from '../../i18n/locale';
  import NewClub from '../club/NewClub.svelte';
  import logo from '../icon.svg';
  import { playerName } from '../names';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import LanguageSelect from '../player/LanguageSelect.svelte';
  import { player } from '../player/me.svelte';
  import { go } from '../router.svelte';
  import { offered } from '../server';
  import GameCard from './GameCard.svelte';
  import Landscape from './Landscape.svelte';
  import Puzzles from './Puzzles.svelte';
  import YourClub from './YourClub.svelte';
  import YourCrews from './YourCrews.svelte';
  import YourTables from './YourTables.svelte';

  let founding = $state(false);

  async function openRecord(record: string) {
    const { id } = await api.post('/api/replays', { body: { record }, ...slowly });
    go(`/replay/${id}`);
  }
</script>

<header>
  <Landscape />
  <div>
    <h1><img src={logo} alt="" width="56" height="56" />Wayfare</h1>
    <p>{t('home-tagline')}</p>
    <a
      class="button small"
      href={player.me ? '/me' : '/pair'}
      aria-label={player.me && t('player-page', { name: playerName(player.me.name) })}
    >
      <Icon name={player.me ? 'person' : 'device'} size={18} />
      {#if player.me}<bdi>{playerName(player.me.name)}</bdi>{:else}{t('pairing-enter')}{/if}
    </a>
  </div>
</header>
<main>
  <section class="games" aria-label={t('home-games')}>
    {#each offered.games as listing (listing.name)}<GameCard {listing} />{/each}
  </section>
  <YourTables />
  {#each player.me?.clubs ?? [] as club (club.id)}<YourClub {club} />{/each}
  <div class="shelves">
    <Puzzles />
    {#each offered.games.filter(({ campaign }) => campaign) as listing (listing.name)}
      <YourCrews {listing} />
    {/each}
    <section>
      <h2>{t('box-title')}</h2>
      <p class="side-note">{t('box-help')}</p>
      <div class="button-row">
        {#each offered.games.filter(({ score_pad }) => score_pad) as { name, title } (name)}
          <a class="button small" href="/box/{name}" aria-label={t('box-pad-of', { game: title })}>
            <Icon name="box" size={18} />{title}
          </a>
        {/each}
      </div>
    </section>
    <section>
      <h2>{t('club-home-title')}</h2>
      <p class="side-note">{t('club-home-help')}</p>
      <button class="button small" onclick={() => (founding = true)}>
        <Icon name="people" size={18} />{t('founding-start')}
      </button>
    </section>
    <section>
      <h2>{t('home-replays')}</h2>
      <p class="side-note">{t('home-replays-help')}</p>
      <FileButton label={t('home-open-record')} accept=".json" picked={openRecord} />
    </section>
  </div>
</main>
<footer class="side-note">
  <LanguageSelect />
  {#if current.language !== 'en'}<p>{t('language-model-made')}</p>{/if}
  <p>{t('home-credit', { version: offered.version })}</p>
</footer>
{#if founding}<NewClub close={() => (founding = false)} />{/if}

<style>
  header {
    position: relative;
    height: 290px;
    color: var(--paper);
  }
  header div,
  main,
  footer {
    position: relative;
    max-width: 1232px;
    margin: 0 auto;
    padding: 0 16px;
  }
  header div {
    padding-top: 44px;
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0 0 0 -6px;
    font: 700 56px/1 var(--serif);
  }
  header a {
    position: absolute;
    top: 16px;
    right: 16px;
    max-width: calc(100% - 250px);
  }
  header a :global(svg) {
    flex: none;
  }
  bdi {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header p {
    margin: 8px 0 0;
    font: 22px/1.25 var(--serif);
    text-wrap: balance;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 32px;
    margin-top: -104px;
  }
  .games,
  .shelves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(290px, 100%), 1fr));
    gap: 24px;
  }
  .shelves {
    padding-top: 24px;
    border-top: 1px solid var(--line);
  }
  .shelves :global(h2) {
    margin: 0;
    font: 700 23px var(--serif);
  }
  .shelves :global(p) {
    margin: 2px 0 12px;
  }
  footer {
    padding-block: 40px 24px;
  }
  footer p {
    margin: 8px 0 0;
  }
  @media (max-width: 600px) {
    header {
      height: 230px;
    }
    header div {
      padding-top: 22px;
    }
    h1 {
      font-size: 42px;
    }
    header a {
      top: 32px;
      right: 12px;
      padding-inline: 8px;
      gap: 4px;
    }
    header p {
      margin-top: 2px;
      font-size: 19px;
    }
    main {
      gap: 24px;
      margin-top: -80px;
    }
  }
</style>
