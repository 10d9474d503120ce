<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import Unfetched from '../parts/Unfetched.svelte';
  import { listingOf } from '../server';
  import { clubText } from '../text/club';
  import { isMe, type AtClub } from './connection.svelte';
  import PersonLink from './PersonLink.svelte';

  const AT_FIRST = 50;

  let { club, connection, game }: AtClub & { game: string } = $props();
  const words = clubText.standings;
  const rated = $derived(!listingOf(game).cooperative);
  const standings = untrack(() => {
    const params = { path: { id: club.id }, query: { game } };
    return connection.follow('results', () => api.get('/api/clubs/{id}/standings', { params }));
  });
  let all = $state(false);
  const rows = $derived(standings.value ?? []);
</script>

<Unfetched fetched={standings} />
{#if club.recomputing}<p role="status">{words.recomputing}</p>{/if}
{#if rows.length}
  <table class="figures" aria-label={clubText.tabs.standings}>
    <thead>
      <tr>
        {#if rated}<th class="place"><span class="visually-hidden">{words.place}</span></th>{/if}
        <th class="name">{words.name}</th>
        {#if rated}<th>{words.rating}</th>{/if}
        <th>{words.games}</th>
        <th>{words.wins}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (row.player)}
        {#if all || index < AT_FIRST || isMe(row.player)}
          <tr class={{ own: isMe(row.player) }}>
            {#if rated}<td class="place">{index + 1}</td>{/if}
            <th class="name" scope="row"><PersonLink {club} person={row} {game} /></th>
            {#if rated}<td><b>{words.ratingOf(row)}</b></td>{/if}
            <td>{row.games}</td>
            <td>{row.wins}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if !all && rows.length > AT_FIRST}
    <p><button class="button small" onclick={() => (all = true)}>{words.showAll}</button></p>
  {/if}
  {#if rated}<p class="side-note">{words.help}</p>{/if}
{:else if standings.value && rated}
  <p class="side-note">{words.none}</p>
{/if}
