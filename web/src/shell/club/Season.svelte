<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import { personName } from '../names';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import { go } from '../router.svelte';
  import { listingOf } from '../server';
  import { describeOptions } from '../setup/options';
  import { refusalText } from '../../api/refusals';
  import { isMe, type AtClub } from './connection.svelte';
  import FixtureCard from './FixtureCard.svelte';
  import { seasonProgress } from './labels';
  import ManageTable from './ManageTable.svelte';
  import PersonLink from './PersonLink.svelte';

  let { club, connection, id }: AtClub & { id: string } = $props();
  const params = untrack(() => ({ path: { id: club.id, season: id } }));
  let dialog = $state<number | 'delete' | null>(null);
  let managed = $state<string>();
  const close = () => (dialog = null);

  async function load() {
    const season = await api.get('/api/clubs/{id}/seasons/{season}', { params });
    const listing = listingOf(season.game);
    const facts = [
      listing.title,
      seasonProgress(season),
      season.days_per_move && t('lobby-time', { days: season.days_per_move }),
      club.house_rules.find((rules) => rules.id === season.house_rules)?.name,
      ...describeOptions(listing, await loadGame(season.game), season.options),
    ];
    // The round in play comes first, then those played, then those to come.
    const numbers = Array.from({ length: season.rounds }, (_, index) => index + 1);
    const rounds = [...numbers.slice(0, season.round).reverse(), ...numbers.slice(season.round)];
    return { season, facts: facts.filter(Boolean).join(' · '), rounds };
  }

  const fetched = untrack(() => connection.follow('results', load));
  const openRound = (round: number) =>
    api.post('/api/clubs/{id}/seasons/{season}/rounds', { params, body: { round } });

  async function remove() {
    await api.delete('/api/clubs/{id}/seasons/{season}', { params }).catch(ifGone);
    go(`/club/${club.id}/seasons`, { replace: true });
  }
</script>

<Unfetched {fetched} />
{#if fetched.value}
  {const { season, facts, rounds } = $derived(fetched.value)}
  <h2 class="part-heading"><bdi>{season.name}</bdi></h2>
  <span class="side-note">{facts}</span>
  {#if season.held_up}<p role="status">
      {t('season-held-up', { why: refusalText(season.held_up) })}
    </p>{/if}
  {#if season.over && season.league[0]?.games}
    {const winners = $derived(season.league.filter(({ place }) => place === 1))}
    <p class="champion">
      <Icon name="trophy" size={28} />{t('season-champions', {
        names: winners.map(personName),
        count: winners.length,
      })}
    </p>
  {/if}
  <div class="columns">
    <div>
      <h3 class="section-heading">
        {t(season.over ? 'season-final-table' : 'season-league-table')}
      </h3>
      <table
        class="figures"
        aria-label={t(season.over ? 'season-final-table' : 'season-league-table')}
      >
        <thead>
          <tr>
            <th class="place"><span class="visually-hidden">{t('standings-place')}</span></th>
            <th class="name">{t('standings-name')}</th>
            <th>{t('season-points')}</th><th>{t('standings-games')}</th><th>
              {t('standings-wins')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each season.league as row, index (index)}
            <tr class={{ own: isMe(row.player) }}>
              <td class="place">{row.place}</td>
              <th class="name" scope="row">
                <PersonLink {club} person={row} game={season.game} />
              </th>
              <td><b>{number(row.points, { maximumFractionDigits: 2 })}</b></td><td>
                {row.games}
              </td><td>{row.wins}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="side-note">{t('season-points-help')}</p>
    </div>
    <div>
      {#each rounds as round (round)}
        <section aria-label={t('season-round', { round })}>
          <h3 class="section-heading">{t('season-round', { round })}</h3>
          <ul class="bare-list">
            {#each season.fixtures.filter((one) => one.round === round) as fixture (fixture.id)}
              <FixtureCard {club} {season} {fixture} manage={(table) => (managed = table)} />
            {/each}
          </ul>
        </section>
      {/each}
    </div>
  </div>
  {#if club.organiser}
    <div class="button-row">
      {#if season.round < season.rounds}
        <button class="button small" onclick={() => (dialog = season.round + 1)}>
          {t('season-next')}
        </button>
      {/if}
      <button class="button small" onclick={() => (dialog = 'delete')}>{t('season-delete')}</button>
    </div>
  {/if}
{/if}

{#if managed}
  <ManageTable {connection} id={managed} close={() => (managed = undefined)} />
{:else if dialog === 'delete'}
  <ConfirmDialog
    about={{
      title: t('season-deleting-title'),
      help: t('season-deleting-help'),
      confirm: t('season-deleting-confirm'),
    }}
    act={remove}
    {close}
  />
{:else if dialog !== null}
  {const round = $derived(dialog)}
  <ConfirmDialog
    about={{
      title: t('season-opening-title'),
      help: t('season-opening-help'),
      confirm: t('season-opening-confirm'),
    }}
    act={() => connection.change(openRound(round))}
    {close}
  />
{/if}

<style>
  .champion {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 12px 0 0;
    padding: 10px 16px;
    border-radius: 14px;
    background: #fff1c4;
    font: 700 22px/1.2 var(--serif);
    overflow-wrap: anywhere;
  }
  .button-row {
    margin-top: 24px;
  }
</style>
