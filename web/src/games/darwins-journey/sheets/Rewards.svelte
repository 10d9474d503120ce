<!-- The reward phase, a line at a time. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Mark from '../art/Mark.svelte';
  import Counted from '../art/Counted.svelte';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { isAlfred } from '../owners';
  import { useTable } from '../play/table.svelte';
  import { narrate, rewardText } from '../text';
  import type { Report } from './report';
  import Sheet from './Sheet.svelte';
  import { stepIn } from './steps';

  let { report, close }: { report: Report; close: () => void } = $props();

  const table = useTable();
  const { view, board } = $derived(table);
  const onward = $derived(report.finished && report.round < board.rounds);
  // Steps that were paid before this page was opened are only in the log.
  const passed = $derived(
    view.reward_step === 'before_envelopes' ? 0 : (view.reward_envelope ?? Infinity),
  );
  const goal = $derived(board.goals[view.goals[report.round - 1]]);
  const rate = (seat: number) => (isAlfred(seat, board) && board.alfred?.goal_rate) || goal.points;
</script>

{#snippet note(words: string)}<td colspan={report.order.length} class="note">{words}</td>{/snippet}

<Sheet title={t('rewards-title', { round: report.round })}>
  <table>
    <thead>
      <tr>
        <th scope="row">{t('turn-order')}</th>
        {#each report.order as seat (seat)}
          <th scope="col"><Mark {seat} {board} size={12} /> {table.names[seat]}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each { length: view.envelopes.length }, index (index)}
        {const opened = $derived(
          report.envelopes.findLast(({ envelope }) => envelope === index + 1),
        )}
        <tr class={{ now: view.reward_envelope === index + 1 }}>
          <th scope="row">{t('envelope', { number: index + 1 })}</th>
          {#if opened && !opened.first.length}{@render note(
              t('rewards-no-stamps'),
            )}{:else if opened}
            {const tile = $derived(board.correspondence[opened.tile])}
            {#each report.order as seat (seat)}
              {const place = $derived(
                [opened.first, opened.second].findIndex((seats) => seats.includes(seat)) + 1,
              )}
              {const effects = $derived(place === 1 ? tile.first : tile.second)}
              <td>
                {#if place}
                  <span
                    {@attach stepIn(index)}
                    {@attach target(() => ({
                      label: t('envelope-reward', { place, reward: rewardText(effects) }),
                      detail: t('envelope-stamps', {
                        name: table.names[seat],
                        count: opened.stamps[seat],
                      }),
                    }))}
                  >
                    {t('envelope-place', { place })}<Effects {effects} size={21} />
                  </span>
                {:else}–{/if}
              </td>
            {/each}
          {:else}{@render note(index < passed ? t('rewards-earlier') : t('rewards-to-come'))}{/if}
        </tr>
      {/each}
      <tr>
        <th scope="row">{t('beagle-goal')} <Counted what={goal.what} /></th>
        {#if report.goals.length}
          {#each report.order as seat (seat)}
            {const scored = $derived(report.goals.findLast((event) => event.seat === seat))}
            <td>
              {#if scored}
                <span
                  {@attach stepIn(3)}
                  {@attach target(() => ({
                    label: narrate(scored, board, table.frame.seats) ?? '',
                  }))}
                >
                  <small>
                    {t('goal-sum', { count: scored.count, each: rate(seat), lag: scored.lag })}
                  </small>
                  <Icon name="vp" figure={scored.total} size={26} />
                </span>
              {/if}
            </td>
          {/each}
        {:else}{@render note(
            view.goals_scored < report.round ? t('rewards-to-come') : t('rewards-earlier'),
          )}{/if}
      </tr>
    </tbody>
  </table>
  <footer>
    <p>{t(onward ? 'rewards-cleanup' : 'rewards-halving')}</p>
    <button type="button" class={['dj-button', { primary: report.finished }]} onclick={close}>
      {onward ? t('next-round', { round: report.round + 1 }) : t('close')}
    </button>
  </footer>
</Sheet>

<style>
  table {
    --icon: 19px;
    flex: 1;
    width: 100%;
    max-height: 280px;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  tbody tr {
    height: 31px;
  }
  .now {
    background: #ffe9a0;
  }
  th,
  td {
    padding: 0 2px;
  }
  th {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  th[scope='row'] {
    width: 104px;
    font: 15px var(--fell);
    text-align: left;
  }
  span {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 3px;
    font-weight: 700;
  }
  small {
    font-size: 13px;
    font-weight: 500;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  p {
    margin: 0;
  }
  .note {
    color: var(--faint);
    font: italic 15px var(--fell);
  }
</style>
