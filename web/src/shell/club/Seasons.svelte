<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import { t } from '../../i18n';
  import Icon from '../parts/Icon.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import { titleOf } from '../server';
  import { seasonPath, type AtClub } from './connection.svelte';
  import { seasonProgress } from './labels';
  import NewSeason from './NewSeason.svelte';

  let { club, connection }: AtClub = $props();
  const seasons = untrack(() =>
    connection.follow('results', () => api.get('/api/clubs/{id}/seasons', byId(connection.id))),
  );
  let making = $state(false);
</script>

<div class="page-column">
  {#if club.organiser}
    <button class="button primary" onclick={() => (making = true)}>
      <Icon name="plus" size={18} />{t('season-new')}
    </button>
  {/if}
  <Unfetched fetched={seasons} />
  {#if seasons.value?.length === 0}<p>{t('season-none')}</p>{/if}
  <ul class="bare-list">
    {#each seasons.value ?? [] as season (season.id)}
      <li>
        <a href={seasonPath(club.id, season.id)}>
          <b><bdi>{season.name}</bdi></b>
          <span class="side-note">{titleOf(season.game)} · {seasonProgress(season)}</span>
        </a>
      </li>
    {/each}
  </ul>
</div>
{#if making}<NewSeason {club} close={() => (making = false)} />{/if}

<style>
  a {
    display: grid;
    margin-top: 12px;
    padding: 10px 14px;
    border-radius: 14px;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  a:hover {
    box-shadow: var(--shadow);
  }
</style>
