<script lang="ts">
  import type { Club, Schemas } from '../../api/types';
  import Icon from '../parts/Icon.svelte';
  import { listingOf } from '../server';
  import { text } from '../text';
  import { clubText } from '../text/club';
  import { isMe } from './connection.svelte';

  interface Props {
    club: Club;
    season: Schemas['Season'];
    fixture: Schemas['Fixture'];
    manage: (table: string) => void;
  }
  let { club, season, fixture, manage }: Props = $props();
  const words = clubText.seasons;
  const { status, table, seats } = $derived(fixture);
  const plays = $derived(seats.some(({ player, absent }) => isMe(player) && !absent));
  const mayLog = $derived(
    listingOf(season.game).score_pad &&
      seats.every(({ player, absent }) => player || absent) &&
      (status === 'playing' ? plays || club.organiser : status === 'void' && club.organiser),
  );

  function outcomeOf({ absent, resigned, score }: Schemas['FixtureSeat']): string {
    if (absent) return words.absent;
    if (resigned) return clubText.results.resigned;
    return score === null ? '' : text.number(score);
  }
</script>

<li class={{ own: plays && status === 'playing' }}>
  {#each seats.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0) as seat, index (index)}
    <div class="seat">
      <bdi>{clubText.nameOf(seat)}</bdi>
      <span>{outcomeOf(seat)}</span>
      <span class="side-note">{seat.points === null ? '' : words.earned(seat.points)}</span>
    </div>
  {/each}
  {#if status !== 'upcoming'}
    <div class="button-row">
      <span class="tag">{fixture.box ? clubText.results.box : words.status[status]}</span>
      {#if status === 'playing'}
        <a class={['button small', { primary: plays }]} href="/t/{table}">
          {plays ? words.toTable : clubText.tables.watch}
        </a>
      {:else if status === 'played' && table}
        <a class="button small" href="/replay/{table}">{clubText.results.replay}</a>
      {/if}
      {#if status === 'playing' && table && club.organiser}
        <button class="button small" onclick={() => manage(table)}>
          {clubText.tables.manageBriefly}
        </button>
      {:else if status === 'void' && !club.organiser}
        <span class="side-note">{words.voidHelp}</span>
      {/if}
      {#if mayLog}
        <a
          class="button small"
          href="/box/{season.game}?club={club.id}&season={season.id}&fixture={fixture.id}"
        >
          <Icon name="box" size={18} />{words.onTheBox}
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
