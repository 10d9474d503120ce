<!-- Every player at a glance, in turn order. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { duration } from '../../../ui/motion';
  import { target } from '../../../ui/target';
  import Mark from '../art/Mark.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { coinsText } from '../text';
  import { spoken } from './spoken';
  import { useTable } from './table.svelte';

  const table = useTable();
  const { view } = $derived(table);
  const { sight } = table;
  const order = $derived([...new Set([...view.turn_order, ...table.owners.keys()])]);
</script>

<div class="ledger" role="group" aria-label={t('players')}>
  {#each order as seat, index (seat)}
    {const player = $derived(table.owners[seat])}
    {const alfred = $derived(view.alfred?.seat === seat ? view.alfred : null)}
    {const workers = $derived(
      player.workers.filter(({ in_play, spot }) => in_play && !spot).length -
        (alfred?.resting.length ?? 0),
    )}
    {const reserved = $derived(view.next_order.indexOf(seat) + 1)}
    {const rival = $derived(seat === table.home.seat ? null : seat)}
    {const out = $derived(sight.shows('board') && sight.rival === rival)}
    {const summary = $derived({
      label: t('in-turn-order', { name: table.names[seat], place: index + 1 }),
      detail: [
        t('summary-score', { points: player.score, projected: player.projected }),
        [
          coinsText(player.coins),
          alfred
            ? t('summary-bonus-space', { space: alfred.bonus_space })
            : t('gain-knowledge', { amount: player.knowledge }),
          t('summary-workers', { count: workers }),
        ].join(' · '),
        reserved ? t('reserved-place', { place: reserved }) : '',
        out ? '' : t('show-board'),
      ],
      run: () => sight.toggleBoard(rival),
      selected: out,
      plain: true,
    })}
    <button
      class={{ moving: view.to_move === seat, out }}
      type="button"
      style:--seat={table.color(seat)}
      data-at="ledger:{seat}"
      data-guide={alfred && 'alfred'}
      animate:flip={{ duration: duration(400) }}
      {@attach target(() => summary)}
      {@attach spoken(() => summary)}
    >
      <span class="name">
        <Mark {seat} board={table.board} color="#fff" size={11} /><span>{table.names[seat]}</span>
        {#if reserved}<Icon name="order" size={15} />{/if}
        <b>
          {player.score}{#if !table.frame.over}<small>&nbsp;→&nbsp;{player.projected}</small>{/if}
        </b>
      </span>
      <span class="holds">
        <span><Icon name="coin" />{player.coins}</span>
        {#if alfred}<span><Icon name="bonus" />{alfred.bonus_space}</span>
        {:else}<span><Icon name="tk" />{player.knowledge}</span>{/if}
        <span><Icon name="worker" color={table.color(seat)} />{workers}</span>
      </span>
    </button>
  {/each}
</div>

<style>
  .ledger {
    display: grid;
    grid-area: ledger;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-self: end;
    gap: 4px;
    padding: 3px;
  }
  button {
    container-type: inline-size;
    display: grid;
    grid-template: 20px 1fr / minmax(0, 1fr);
    height: 42px;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: var(--cream);
    font-weight: 700;
    box-shadow: var(--lift);
  }
  .moving {
    box-shadow:
      0 0 0 2px #ffe08a,
      0 0 9px 2px #ffb300;
  }
  .out .holds {
    box-shadow: inset 0 -3px var(--seat);
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .name {
    padding: 0 5px;
    background: var(--seat);
    color: #fff;
    white-space: nowrap;
  }
  .name span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    margin-left: auto;
    font: 700 17px var(--sans);
  }
  small {
    font-size: 13px;
    font-weight: 500;
  }
  .holds {
    --icon: 16px;
    justify-content: space-evenly;
    font-size: 15px;
  }
  @container (width < 125px) {
    small {
      display: none;
    }
    .name {
      padding: 0 3px;
    }
    .holds {
      --icon: 14px;
      font-size: 14px;
    }
    span {
      gap: 1px;
    }
  }
</style>
