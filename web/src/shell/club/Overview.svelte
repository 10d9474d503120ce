<!-- What is going on: tables to join, games to watch, and the latest results. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { ClubTable } from '../../api/types';
  import { t } from '../../i18n';
  import { holdPresses } from '../../ui/press';
  import { saveLink } from '../download';
  import Icon from '../parts/Icon.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import NotifyBox from '../player/NotifyBox.svelte';
  import { go } from '../router.svelte';
  import { offered } from '../server';
  import ClubTables from './ClubTables.svelte';
  import type { AtClub } from './connection.svelte';
  import GamePicker from './GamePicker.svelte';
  import ManageTable from './ManageTable.svelte';
  import OpenTable from './OpenTable.svelte';
  import ResultList from './ResultList.svelte';

  const AT_FIRST = 6;
  // A spreadsheet that writes decimals with a comma splits its rows at semicolons. Like it, this
  // follows the device's locale, not the page's language.
  const SEPARATOR = (0.5).toLocaleString().includes(',') ? 'semicolon' : 'comma';

  let { club, connection }: AtClub = $props();
  const tables = untrack(() =>
    connection.follow('tables', () => api.get('/api/clubs/{id}/tables', byId(connection.id))),
  );
  const order = $derived(tables.value?.map(({ id }) => id).join());
  const room = $state({ waiting: AT_FIRST, own: AT_FIRST, playing: AT_FIRST });
  let dialog = $state<'table' | 'box' | null>(null);
  let managed = $state<string>();
  const groupOf = ({ status, held }: ClubTable) =>
    status === 'playing' && held.length ? 'own' : status;
  const manage = $derived(club.organiser ? (table: string) => (managed = table) : undefined);
  const close = () => (dialog = null);

  // The cards are about to move under a finger.
  $effect.pre(() => void (order && holdPresses()));
</script>

<div class="button-row">
  <button class="button primary" onclick={() => (dialog = 'table')}>
    <Icon name="plus" size={18} />{t('club-tables-new')}
  </button>
  <button class="button" onclick={() => (dialog = 'box')}>
    <Icon name="box" />{t('result-log-box')}
  </button>
</div>
{#if club.members.length === 1}<p>{t('inviting-alone')}</p>{/if}
<div class="columns">
  <div>
    <Unfetched fetched={tables} />
    {#each ['waiting', 'own', 'playing'] as const as status (status)}
      {const listed = $derived(tables.value?.filter((table) => groupOf(table) === status))}
      {#if listed && (listed.length || status === 'waiting')}
        <section aria-label={t(`club-group-${status}`)}>
          <h2 class="section-heading">{t(`club-group-${status}`)}</h2>
          <ClubTables tables={listed.slice(0, room[status])} {manage} />
          {#if !listed.length}<p class="side-note">{t('club-tables-none-waiting')}</p>{/if}
          {#if listed.length > room[status]}
            <button class="button small more" onclick={() => (room[status] += 4 * AT_FIRST)}>
              {t('show-more')}
            </button>
          {/if}
        </section>
      {/if}
    {/each}
    <div class="more"><NotifyBox label={t('club-notify')} /></div>
  </div>
  <section aria-label={t('result-title')}>
    <h2 class="section-heading">{t('result-title')}</h2>
    <ResultList {club} {connection} />
    <a
      class="button small more"
      href="/api/clubs/{club.id}/results.csv?separator={SEPARATOR}"
      download="{t('file-results', { club: club.name })}.csv"
      onclick={saveLink}
    >
      <Icon name="download" size={18} />{t('result-export')}
    </a>
  </section>
</div>

{#if dialog === 'table'}
  <OpenTable {club} {close} />
{:else if dialog === 'box'}
  <GamePicker
    games={offered.games.filter(({ score_pad }) => score_pad)}
    pick={(game) => go(`/box/${game}?club=${club.id}`)}
    {close}
  />
{:else if managed}
  <ManageTable {connection} id={managed} close={() => (managed = undefined)} />
{/if}

<style>
  .side-note {
    margin: 0;
  }
  .more {
    vertical-align: top;
    margin-top: 12px;
  }
</style>
