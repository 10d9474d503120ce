<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import Unfetched from '../parts/Unfetched.svelte';
  import { listingOf } from '../server';
  import { isMe, type AtClub } from './connection.svelte';
  import { ratingLabel } from './labels';
  import PersonLink from './PersonLink.svelte';

  const AT_FIRST = 50;

  let { club, connection, game }: AtClub & { game: string } = $props();
  const rated = $derived(!listingOf(game).cooperative);
  const standings = untrack(() => {
    const params = { path: { id: club.id }, query: { game } };
    return connection.follow('results', () => api.get('/api/clubs/{id}/standings', { params }));
  });
  let all = $state(false);
  const rows = $derived(standings.value ?? []);
</script>

<Unfetched fetched={standings} />
{#if club.recomputing}<p role="status">{t('standings-recomputing')}</p>{/if}
{#if rows.length}
  <table class="figures" aria-label={t('club-tab-standings')}>
    <thead>
      <tr>
        {#if rated}<th class="place">
            <span class="visually-hidden">{t('standings-place')}</span>
          </th>{/if}
        <th class="name">{t('standings-name')}</th>
        {#if rated}<th>{t('standings-rating')}</th>{/if}
        <th>{t('standings-games')}</th>
        <th>{t('standings-wins')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (row.player)}
        {#if all || index < AT_FIRST || isMe(row.player)}
          <tr class={{ own: isMe(row.player) }}>
            {#if rated}<td class="place">{index + 1}</td>{/if}
            <th class="name" scope="row"><PersonLink {club} person={row} {game} /></th>
            {#if rated}<td><b>{ratingLabel(row)}</b></td>{/if}
            <td>{row.games}</td>
            <td>{row.wins}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if !all && rows.length > AT_FIRST}
    <p>
      <button class="button small" onclick={() => (all = true)}>{t('standings-show-all')}</button>
    </p>
  {/if}
  {#if rated}<p class="side-note">{t('standings-help')}</p>{/if}
{:else if standings.value && rated}
  <p class="side-note">{t('standings-none')}</p>
{/if}
