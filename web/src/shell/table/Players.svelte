<!-- Who sits where and who is present, with what this device may do about it. -->
<script lang="ts">
  import { api, byId } from '../../api/client';
  import type { Seat } from '../../api/types';
  import { t } from '../../i18n';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { isRatedPlay } from '../club/rated';
  import { botLabel } from '../names';
  import { announce } from '../notices.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { timeLeft } from '../times';
  import type { AtTable } from './props';
  import Rejoin from './Rejoin.svelte';

  const STAND_IN = 'normal';

  let { connection, table }: AtTable = $props();
  let freeing = $state<number | null>(null);
  let rejoining = $state<number | null>(null);
  let lending = $state<number | null>(null);
  const rated = $derived(isRatedPlay(table));
  const task = new Task();

  function standing(seat: Seat, index: number): string {
    if (seat.resigned) return t('players-resigned');
    if (seat.freed) return t('players-freed');
    if (seat.bot)
      return seat.name ? t('players-stand-in', { bot: botLabel(seat.bot) }) : botLabel(seat.bot);
    if (seat.invited) {
      const { name, declined } = seat.invited;
      return t(declined ? 'club-table-declined-by' : 'club-table-kept-for', { name });
    }
    if (!seat.name) return t('players-awaited');
    if (table.held.includes(index)) return t('players-here');
    return seat.online ? t('players-online') : t('players-away');
  }

  function facts(seat: Seat, index: number): string {
    const due = index === table.to_move && table.due_at && timeLeft(table.due_at);
    const hints = seat.hints_used && t('hints-used', { hints: seat.hints_used });
    return [standing(seat, index), due, hints].filter(Boolean).join(' · ');
  }

  const pressed = (work: () => Promise<unknown>) => () => task.run(work);

  async function seatBot(seat: number) {
    const starts =
      table.status === 'waiting' &&
      table.seats.every(({ name, bot }, n) => name || bot || n === seat);
    await connection.setBot(seat, STAND_IN);
    if (starts) announce(t('players-bot-seated'));
  }

  function choices({ name, bot, online, freed, resigned, removable, invited }: Seat, seat: number) {
    if (table.over || resigned) return [];
    const { id, host, status, to_move } = table;
    const own = table.held.includes(seat);
    const waiting = status === 'waiting';
    const awaited = connection.isMember && !own && name && !bot && seat === to_move;
    const free = pressed(() => connection.free(seat));
    const all: [unknown, string, () => void][] = [
      [
        awaited && !freed,
        t('players-nudge'),
        pressed(() => api.post('/api/tables/{id}/nudge', byId(id))),
      ],
      [
        !bot && (own ? !waiting : rated ? awaited && !table.due_at : awaited || (host && !online)),
        t('players-to-bot'),
        own && rated ? () => (lending = seat) : pressed(() => seatBot(seat)),
      ],
      [
        bot && name && !freed && (own || host),
        own ? t('players-take-back') : t('players-give-back'),
        pressed(() => connection.setBot(seat, null)),
      ],
      [host && invited, t('club-table-open-seat'), free],
      [host && removable, t('players-remove-bot'), free],
      [waiting && name && (own || host), own ? t('players-leave') : t('players-free'), free],
      [
        !waiting && !rated && host && name && !own && !online && !freed,
        t('players-free'),
        () => (freeing = seat),
      ],
      [freed && !host, t('rejoin-action'), () => (rejoining = seat)],
    ];
    return all.filter(([offered]) => offered).map(([, label, onclick]) => ({ label, onclick }));
  }
</script>

<ul class="bare-list">
  {#each table.seats as seat, index (index)}
    <li>
      <SeatMark seat={index} size={22} />
      <div class="who">
        <strong><bdi>{connection.nameOf(index)}</bdi></strong>
        <span class={['side-note', { online: seat.online && !seat.bot }]}>
          {facts(seat, index)}
        </span>
      </div>
      <div class="button-row">
        {#each choices(seat, index) as { label, onclick } (label)}
          <button class="button small" disabled={task.busy} {onclick}>{label}</button>
        {/each}
      </div>
    </li>
  {/each}
</ul>
{#if freeing !== null}
  {const seat = $derived(freeing)}
  <ConfirmDialog
    about={{
      title: t('rejoin-freeing-title', { name: connection.nameOf(seat) }),
      help: t('rejoin-freeing-help', { name: connection.nameOf(seat) }),
      confirm: t('rejoin-freeing-confirm'),
    }}
    act={() => connection.free(seat)}
    close={() => (freeing = null)}
  />
{:else if rejoining !== null}
  <Rejoin {connection} seat={rejoining} close={() => (rejoining = null)} />
{/if}
{#if table.spectators}
  <p class="side-note"><Icon name="eye" />{t('players-watching', { people: table.spectators })}</p>
{/if}
<Problem message={task.error} />
{#if lending !== null}
  {const seat = $derived(lending)}
  <ConfirmDialog
    about={{
      title: t('club-table-lending-title'),
      help: t('club-table-lending-help'),
      confirm: t('club-table-lending-confirm'),
    }}
    act={() => seatBot(seat)}
    close={() => (lending = null)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 6px 12px;
    padding: 9px 0;
    border-bottom: 1px solid var(--line);
  }
  .who {
    display: grid;
    flex: 1 1 110px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .online {
    color: #1f6b3a;
  }
  p {
    display: flex;
    gap: 12px;
    margin: 12px 0 0;
  }
</style>
