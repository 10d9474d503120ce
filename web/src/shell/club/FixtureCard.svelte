<script lang="ts">
  import type { Club, Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import { personName } from '../names';
  import Icon from '../parts/Icon.svelte';
  import { listingOf } from '../server';
  import { isMe } from './connection.svelte';

  interface Props {
    club: Club;
    season: Schemas['Season'];
    fixture: Schemas['Fixture'];
    manage: (table: string) => void;
  }
  let { club, season, fixture, manage }: Props = $props();
  const { status, table, seats } = $derived(fixture);
  const plays = $derived(seats.some(({ player, absent }) => isMe(player) && !absent));
  const mayLog = $derived(
    listingOf(season.game).score_pad &&
      seats.every(({ player, absent }) => player || absent) &&
      (status === 'playing' ? plays || club.organiser : status === 'void' && club.organiser),
  );

  function outcomeOf({ absent, resigned, score }: Schemas['FixtureSeat']): string {
    if (absent) return t('season-absent');
    if (resigned) return t('result-resigned');
    return score === null ? '' : number(score);
  }
</script>

<li class={{ own: plays && status === 'playing' }}>
  {#each seats.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0) as seat, index (index)}
    <div class="seat">
      <bdi>{personName(seat)}</bdi>
      <span>{outcomeOf(seat)}</span>
      <span class="side-note">
        {seat.points === null ? '' : t('points', { points: Math.round(100 * seat.points) / 100 })}
      </span>
    </div>
  {/each}
  {#if status !== 'upcoming'}
    <div class="button-row">
      <span class="tag">{fixture.box ? t('result-box') : t(`season-status-${status}`)}</span>
      {#if status === 'playing'}
        <a class={['button small', { primary: plays }]} href="/t/{table}">
          {plays ? t('season-to-table') : t('club-tables-watch')}
        </a>
      {:else if status === 'played' && table}
        <a class="button small" href="/replay/{table}">{t('result-replay')}</a>
      {/if}
      {#if status === 'playing' && table && club.organiser}
        <button class="button small" onclick={() => manage(table)}>
          {t('club-tables-manage-briefly')}
        </button>
      {:else if status === 'void' && !club.organiser}
        <span class="side-note">{t('season-void-help')}</span>
      {/if}
      {#if mayLog}
        <a
          class="button small"
          href="/box/{season.game}?club={club.id}&season={season.id}&fixture={fixture.id}"
        >
          <Icon name="box" size={18} />{t('season-on-the-box')}
        </a>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    margin-bottom: 10px;
    padding: 8px 14px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--card);
    box-shadow: var(--card-shadow);
  }
  .own {
    border-color: var(--gold);
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 76px;
    align-items: baseline;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .seat .side-note {
    text-align: right;
  }
  .button-row {
    margin-top: 4px;
  }
</style>
