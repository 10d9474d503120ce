<!-- How a member has done in one game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Unfetched from '../parts/Unfetched.svelte';
  import type { AtClub } from './connection.svelte';
  import { ratingLabel } from './labels';
  import PersonLink from './PersonLink.svelte';
  import RatingChart from './RatingChart.svelte';

  let { club, connection, member, game }: AtClub & { member: Schemas['ClubMember']; game: string } =
    $props();
  const record = untrack(() => {
    const params = { path: { id: club.id, player: member.player }, query: { game } };
    const profile = () => api.get('/api/clubs/{id}/members/{player}', { params });
    return connection.follow('results', () => Promise.all([loadGame(game), profile()]));
  });
</script>

<Unfetched fetched={record} />
{#if record.value}
  {const [{ characters }, { standing, ratings, rivals, favourites }] = $derived(record.value)}
  {#if standing}
    <section class="page-card">
      <dl>
        {#if standing.rating !== null}
          <div>
            <dt>{t('standings-rating')}</dt>
            <dd>{ratingLabel(standing)}</dd>
          </div>
        {/if}
        <div>
          <dt>{t('standings-games')}</dt>
          <dd>{standing.games}</dd>
        </div>
        <div>
          <dt>{t('standings-wins')}</dt>
          <dd>{standing.wins}</dd>
        </div>
      </dl>
      {#if standing.provisional}<span class="side-note">{t('profile-provisional')}</span>{/if}
      {#if ratings.length}<RatingChart {ratings} />{/if}
    </section>
  {:else}
    <p class="side-note">{t('profile-none')}</p>
  {/if}
  {#if characters && favourites.length}
    <h3 class="section-heading">{characters.favourites}</h3>
    <table class="figures" aria-label={characters.favourites}>
      <thead>
        <tr>
          <th class="name">{t('standings-name')}</th><th>{t('standings-games')}</th><th>
            {t('standings-wins')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each favourites as { id, games, wins } (id)}
          <tr>
            <th class="name" scope="row">{characters.name(id)}</th><td>{games}</td><td>{wins}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if rivals.length}
    <h3 class="section-heading">{t('profile-rivals')}</h3>
    <p class="side-note help">{t('profile-rivals-help', { name: member.name })}</p>
    <table class="figures" aria-label={t('profile-rivals')}>
      <thead>
        <tr>
          <th class="name">{t('profile-against')}</th>
          <th>{t('profile-ahead')}</th><th>{t('profile-level')}</th><th>{t('profile-behind')}</th>
        </tr>
      </thead>
      <tbody>
        {#each rivals as rival, index (index)}
          <tr>
            <th class="name" scope="row"><PersonLink {club} person={rival} {game} /></th>
            <td>{rival.ahead}</td><td>{rival.level}</td><td>{rival.behind}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/if}

<style>
  section {
    margin-top: 12px;
    padding: 14px 16px;
  }
  dl {
    display: flex;
    gap: 32px;
    margin: 0 0 4px;
  }
  dt {
    color: var(--muted);
    font-size: 15px;
  }
  dd {
    margin: 0;
    font-size: 28px;
    font-weight: 700;
    line-height: 1.1;
  }
  .help {
    margin: -6px 0 6px;
  }
</style>
