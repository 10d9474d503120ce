<!-- A table that waits for its players. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { ratedLabel } from '../club/labels';
  import { settings, updateNotes } from '../device';
  import { announce } from '../notices.svelte';
  import Cover from '../parts/Cover.svelte';
  import Icon from '../parts/Icon.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import RulesDialog from '../parts/RulesDialog.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import Title from '../parts/Title.svelte';
  import { changeSettings, player } from '../player/me.svelte';
  import LanguageSelect from '../player/LanguageSelect.svelte';
  import NotifyBox from '../player/NotifyBox.svelte';
  import { go } from '../router.svelte';
  import { listingOf } from '../server';
  import { describeOptions } from '../setup/options';
  import { Task } from '../task.svelte';
  import Banner from './Banner.svelte';
  import Chat from './Chat.svelte';
  import Menu from './Menu.svelte';
  import Players from './Players.svelte';
  import type { WithGame } from './props';

  let { connection, table, game, board }: WithGame = $props();
  const listing = $derived(listingOf(table.game));
  const free = $derived(table.seats.filter((seat) => !seat.name && !seat.bot).length);
  const setup = $derived([
    ...(table.title ? [listing.title] : []),
    ...(table.days_per_move ? [t('lobby-time', { days: table.days_per_move })] : []),
    ...describeOptions(listing, game, table.options),
    ...(table.custom ? [table.house_rules ?? t('setup-custom')] : []),
    ...(table.club ? [ratedLabel(table.unrated)] : []),
  ]);
  const club = $derived(player.me?.clubs.find(({ id }) => id === table.club));
  const kept = $derived(
    table.seats.findIndex(({ invited }) => invited && invited.id === player.me?.id),
  );
  const challenger = $derived(table.seats.find(({ name }) => name)?.name);
  const hasRoom = $derived(kept >= 0 || free > table.seats.filter(({ invited }) => invited).length);
  // A member goes by their name in the club.
  const asksName = $derived(!table.club || table.held.length > 0);
  let name = $state(settings.value.name);
  let guided = $state(false);
  let adding = $state(false);
  let dialog = $state<'rules' | 'menu' | null>(null);
  const task = new Task();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const first = !table.held.length && asksName;
      await connection.join({ name: asksName ? name : null, another: adding });
      if (first) changeSettings({ name: name.trim() });
      if (guided) updateNotes(table.id, (notes) => (notes.tips = []));
      adding = false;
    });
  }

  async function decline() {
    const { club } = table;
    await connection.free(kept);
    announce(t('club-table-declined'));
    go(`/club/${club}`);
  }

  function addPlayer() {
    name = '';
    adding = true;
  }
</script>

<Title parts={[table.title ?? listing.title]} />
<Banner {connection} {table} />
<Page width={940}>
  <div class="lobby">
    <section class="about">
      <div class="cover"><Cover game={table.game} /></div>
      <h1>{table.title ?? listing.title}</h1>
      <p role="status">
        {table.seats.some(({ invited }) => invited?.declined)
          ? t('club-tables-declined')
          : t('lobby-waiting', { seats: free })}
      </p>
      {#if setup.length}<p class="side-note">{setup.join(' · ')}</p>{/if}
    </section>
    <section class="page-card seats">
      {#if !table.held.length && !hasRoom}
        <p>{t('club-table-all-kept')}</p>
      {:else if !table.held.length || adding}
        <form {onsubmit}>
          <h2>
            {kept < 0
              ? t('lobby-join')
              : challenger
                ? t('club-table-challenged-by', { name: challenger })
                : t('club-table-seat-kept')}
          </h2>
          <div class="button-row">
            {#if asksName}<input
                class="field"
                required
                maxlength="40"
                placeholder={t('lobby-name')}
                aria-label={t('lobby-name')}
                bind:value={name}
              />{/if}
            <button class="button primary" disabled={task.busy}>
              {kept < 0 ? t('lobby-sit') : t('club-table-accept')}
            </button>
            {#if kept >= 0 && !table.seats[kept].invited?.declined}
              <button
                type="button"
                class="button"
                disabled={task.busy}
                onclick={() => task.run(decline)}
              >
                {t('club-table-decline')}
              </button>
            {/if}
          </div>
          <label class="check-row">
            <input type="checkbox" bind:checked={guided} />{t('guide-offer')}
          </label>
          <Problem message={task.error} />
          {#if !adding && kept < 0}<p class="side-note">{t('lobby-watch')}</p>{/if}
        </form>
      {/if}
      {#if table.club}
        <a class="button small club" href="/club/{table.club}">
          <Icon name="people" size={18} /><bdi>{club?.name ?? t('club-table-to-club')}</bdi>
        </a>
      {:else if table.held.length || table.host}
        <h2>{t('invite-title')}</h2>
        <ShareLink path="/t/{table.id}" label={t('invite-link')} />
      {/if}
      <h2 class="small-heading">{t('panel-players')}</h2>
      <Players {connection} {table} />
      {#if table.held.length}<div class="more"><NotifyBox /></div>{/if}
      <div class="button-row more">
        <button class="button small" onclick={() => (dialog = 'rules')}>
          <Icon name="rules" size={18} />{t('rules')}
        </button>
        {#if table.held.length && hasRoom && !adding}
          <button class="button small" onclick={addPlayer}>
            <Icon name="plus" size={18} />{t('lobby-add-here')}
          </button>
        {/if}
        <button class="button small" onclick={() => (dialog = 'menu')}>
          <Icon name="menu" size={18} />{t('menu-title')}
        </button>
      </div>
    </section>
    <section class="page-card chat" aria-label={t('panel-chat')}>
      <h2 class="small-heading">{t('panel-chat')}</h2>
      <Chat {connection} />
    </section>
  </div>
  <footer><LanguageSelect /></footer>
</Page>

{#if dialog === 'rules'}
  <RulesDialog title={listing.title} {game} {board} close={() => (dialog = null)} />
{:else if dialog === 'menu'}
  <Menu {connection} {table} close={() => (dialog = null)} />
{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    grid-template-rows: auto 1fr;
    align-items: start;
    gap: 16px 40px;
  }
  .cover {
    overflow: hidden;
    border-radius: 16px;
    box-shadow: var(--shadow);
  }
  h1 {
    margin: 16px 0 0;
    font: 700 38px/1.1 var(--serif);
    overflow-wrap: anywhere;
  }
  p {
    margin: 4px 0 0;
  }
  .seats {
    grid-row: span 2;
  }
  section.chat {
    display: flex;
    flex-direction: column;
    max-height: 320px;
    padding: 0;
  }
  .chat h2 {
    margin: 14px 16px 0;
  }
  h2:not(.small-heading) {
    margin: 0 0 12px;
    font: 700 24px var(--serif);
  }
  form {
    margin-bottom: 20px;
  }
  .field {
    flex: 1;
    width: 0;
  }
  .check-row {
    margin-top: 10px;
  }
  .club {
    margin-top: 6px;
    overflow-wrap: anywhere;
  }
  .more,
  footer {
    margin-top: 16px;
  }
  @media (max-width: 760px) {
    .lobby {
      grid-template-columns: minmax(0, 1fr);
    }
    .about {
      display: grid;
      grid-template-columns: 120px 1fr;
      align-items: center;
      column-gap: 14px;
    }
    .cover {
      grid-row: span 3;
      border-radius: 10px;
    }
    h1 {
      margin: 0;
      font-size: 28px;
    }
  }
</style>
