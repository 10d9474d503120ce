<!-- One line about the table itself, when something is out of the ordinary. -->
<script lang="ts">
  import { api, byId } from '../../api/client';
  import { t } from '../../i18n';
  import { lentSeat } from '../frames';
  import { complain } from '../notices.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { AtTable } from './props';
  import Rejoin from './Rejoin.svelte';
  import { Task } from '../task.svelte';

  let { connection, table, showPlayers }: AtTable & { showPlayers?: () => void } = $props();
  const lent = $derived(table.over ? undefined : lentSeat(table));
  const freed = $derived(table.over ? -1 : table.seats.findIndex((seat) => seat.freed));
  const mover = $derived(table.to_move === null ? null : table.seats[table.to_move]);
  let excused = $state<(number | null)[]>([]);
  let rejoining = $state<number | null>(null);
  const task = new Task();
  const ask = (work: () => Promise<unknown>) => task.run(() => work().catch(complain));
</script>

<div role="status">
  {#if connection.status === 'lost'}
    <p class="lost">{connection.unreadable ?? t('table-reconnecting')}</p>
  {:else if lent !== undefined}
    <p>
      {t('players-bot-has-seat', { name: connection.nameOf(lent) })}
      <button class="button small" onclick={() => ask(() => connection.setBot(lent, null))}>
        {t('players-take-back')}
      </button>
    </p>
  {:else if freed >= 0 && !connection.isMember}
    <p>
      {t('rejoin-offer', { name: connection.nameOf(freed) })}
      <button class="button small" onclick={() => (rejoining = freed)}>{t('rejoin-action')}</button>
    </p>
  {:else if mover?.name && !mover.bot && !table.late && !mover.online && !excused.includes(table.to_move)}
    <p class="late">
      {t(mover.freed ? 'rejoin-offer' : 'players-is-away', {
        name: connection.nameOf(table.to_move),
      })}
      {#if connection.isMember}
        {#if !mover.freed}
          <button
            class="button small"
            onclick={() => ask(() => api.post('/api/tables/{id}/nudge', byId(table.id)))}
          >
            {t('players-nudge')}
          </button>
        {/if}
        <button class="button small" onclick={showPlayers}>{t('players-manage')}</button>
      {/if}
      <button
        class="icon-button"
        aria-label={t('close')}
        onclick={() => excused.push(table.to_move)}
      >
        <Icon name="close" size={18} />
      </button>
    </p>
  {/if}
</div>
{#if rejoining !== null}<Rejoin
    {connection}
    seat={rejoining}
    close={() => (rejoining = null)}
  />{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    margin: 0;
    padding: 5px 14px 7px;
    background: var(--night);
    color: #fff;
    font-size: 15px;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
  .icon-button {
    width: 32px;
    height: 32px;
    margin: 0 -8px;
  }
  .lost {
    background: #8f2410;
    font-weight: 600;
  }
  /* A reload is not worth a banner. */
  .late {
    animation: appear 0s 3s backwards;
  }
  @keyframes appear {
    from {
      height: 0;
      padding-block: 0;
      overflow: hidden;
      visibility: hidden;
    }
  }
  @media (max-width: 700px) {
    button:first-of-type {
      margin-left: auto;
    }
  }
</style>
