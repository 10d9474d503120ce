<!-- The trophy books of the crews that have played at the club. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Unfetched from '../parts/Unfetched.svelte';
  import type { Options } from '../setup/options';
  import type { AtClub } from './connection.svelte';
  import OpenTable from './OpenTable.svelte';

  let { club, connection, game }: AtClub & { game: string } = $props();
  const books = untrack(() => {
    const params = { path: { id: club.id }, query: { game } };
    const load = () => Promise.all([loadGame(game), api.get('/api/clubs/{id}/crews', { params })]);
    return connection.follow('results', load);
  });
  const open = $state<boolean[]>([true]);
  let options = $state.raw<Options>();
</script>

<h2 class="section-heading">{t('standings-books')}</h2>
<Unfetched fetched={books} />
{#if books.value}
  {const [{ Book }, crews] = $derived(books.value)}
  {#each crews as crew, index (index)}
    <details bind:open={() => open[index] ?? false, (now) => (open[index] = now)}>
      <summary>
        <b><bdi>{crew.name}</bdi></b>
        <span class="side-note">
          {t('crew-trophies', { trophies: crew.trophies.length })} · {t('standings-crew-games', {
            games: crew.games,
          })}
        </span>
      </summary>
      {#if Book && open[index]}<Book {crew} start={(chosen) => (options = chosen)} />{/if}
    </details>
  {:else}
    <p class="side-note">{t('standings-no-crews')}</p>
  {/each}
{/if}
{#if options}<OpenTable {club} {game} {options} close={() => (options = undefined)} />{/if}

<style>
  details {
    margin-bottom: 12px;
  }
  summary {
    padding: 6px 0;
    cursor: pointer;
    overflow-wrap: anywhere;
  }
</style>
