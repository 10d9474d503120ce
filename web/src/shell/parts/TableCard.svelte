<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnTable, TableSummary } from '../../api/types';
  import { t } from '../../i18n';

  import { lentSeat, seatNames } from '../frames';
  import { opponentOf } from '../names';
  import { offered, titleOf } from '../server';
  import { ago, timeLeft } from '../times';
  import Cover from './Cover.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    table: TableSummary & Partial<OwnTable> & { held: number[] };
    /** In place of whose turn it is. */
    note?: string;
    marked?: boolean;
    children?: Snippet;
  }
  let { table, note, marked = table.your_turn, children }: Props = $props();
  const names = $derived(seatNames(table.seats));
  const listing = $derived(offered.games.find(({ name }) => name === table.game));
  const cooperative = $derived(listing?.cooperative);
  const opponent = $derived(
    table.opponent_score === null ? undefined : listing && opponentOf(listing),
  );

  const standing = $derived.by(() => {
    const { your_turn, status, to_move, winners } = table;
    if (your_turn) return t('your-turn');
    if (status === 'playing' && lentSeat(table) !== undefined) return t('home-bot-plays');
    if (status !== 'over')
      return to_move === null ? t('home-gathering') : t('home-turn-of', { name: names[to_move] });
    if (!winners) return t('home-finished');
    if (cooperative) return winners.length ? t('home-team-won') : t('home-team-lost');
    if (!winners.length && opponent) return t('home-winners', { names: [opponent], count: 1 });
    if (!winners.length && names.length === 1) return t('home-lost', { name: names[0] });
    return t('home-winners', { names: winners.map((seat) => names[seat]), count: winners.length });
  });
  const people = $derived.by(() => {
    const { scores, opponent_score, winners } = table;
    if (!scores) return names.join(' · ');
    if (cooperative) return t('home-team-score', { names, points: scores[0] });
    const won = (seat: number) => Number(winners?.includes(seat));
    const sides = [...names.keys()]
      .sort((a, b) => won(b) - won(a) || scores[b] - scores[a])
      .map((seat) =>
        table.seats[seat].resigned
          ? t('home-resigned', { name: names[seat] })
          : t('home-score', { name: names[seat], points: scores[seat] }),
      );
    if (opponent && opponent_score !== null) {
      const place = winners?.length ? sides.length : 0;
      sides.splice(place, 0, t('home-score', { name: opponent, points: opponent_score }));
    }
    return sides.join(' · ');
  });
</script>

<li class={{ mine: marked }}>
  <a href="/t/{table.id}">
    <div class="cover"><Cover game={table.game} /></div>
    <div class="facts">
      <strong>{table.title ?? titleOf(table.game)}</strong>
      <span class={['side-note', { whole: table.scores }]}>{people}</span>
      <span class="side-note whole">
        <b>{note ?? standing}</b>
        <span>{table.due_at ? timeLeft(table.due_at) : ago(table.updated_at)}</span>
      </span>
    </div>
    {#if table.unread}
      <span class="unread" role="img" aria-label={t('chat-unread', { lines: table.unread })}>
        <Icon name="chat" size={16} />{table.unread}
      </span>
    {/if}
  </a>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--card);
    box-shadow: var(--card-shadow);
  }
  li:hover {
    box-shadow: var(--shadow);
  }
  .mine {
    border-color: var(--gold);
  }
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 8px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
  }
  .cover {
    flex: none;
    width: 104px;
    overflow: hidden;
    border-radius: 8px;
  }
  .facts {
    display: grid;
    line-height: 1.3;
  }
  .facts > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    margin-right: 4px;
    color: var(--ink);
    font-weight: 600;
  }
  .mine b {
    padding: 0 9px;
    border-radius: 99px;
    background: var(--gold);
  }
  .facts > .whole {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .whole span {
    white-space: nowrap;
  }
  .unread {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    margin-left: auto;
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--accent);
    color: #fff;
    font-size: 15px;
    font-weight: 600;
  }
</style>
