<!-- The final scores as a podium, and under each where its points came from. -->
<script lang="ts">
  import type { Outcome } from '../../api/types';
  import type { SeatInfo } from '../../games/contract';
  import type { AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import SeatMark from '../../ui/SeatMark.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    game: AnyGame;
    seats: SeatInfo[];
    /** Has a column after the seats', if the outcome has his score. */
    opponent: string;
    outcome: Outcome;
  }
  let { game, seats, opponent, outcome }: Props = $props();
  const { opponent_score, winners, sources } = $derived(outcome);
  const scores = $derived(outcome.scores.concat(opponent_score ?? []));
  const won = (seat: number) => (seat in seats ? winners.includes(seat) : !winners.length);
  const order = $derived(
    [...scores.keys()].sort((a, b) => Number(won(b)) - Number(won(a)) || scores[b] - scores[a]),
  );
  const rows = $derived(
    Object.keys(Object.assign({}, ...sources))
      .map((source) => ({ source, points: sources.map((split) => split[source] ?? 0) }))
      .filter(({ points }) => points.some(Boolean)),
  );
  const top = $derived(Math.max(1, ...scores));
</script>

<table class={{ crowded: seats.length > 3 }}>
  <caption class="visually-hidden">{t('end-sheet')}</caption>
  <thead>
    <tr>
      <td class="unit">{t('end-unit')}</td>
      {#each order as seat (seat)}
        <th scope="col">
          {#if won(seat)}
            <span class="cup" role="img" aria-label={t('end-winner')}>
              <Icon name="trophy" size={30} />
            </span>
          {/if}
          <span
            class="column"
            style:background={seats[seat]?.color ?? 'var(--night)'}
            style:height="{44 + 60 * Math.max(0, scores[seat] / top) ** 3}px"
          >
            {number(scores[seat])}
          </span>
          <span class="name">
            {#if seat in seats}<SeatMark {seat} size={13} />{/if}
            <bdi>{seats[seat]?.name ?? opponent}</bdi>
          </span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { source, points } (source)}
      <tr>
        <th scope="row">{game.sourceLabel(source)}</th>
        {#each order as seat (seat)}
          <td class={{ best: points[seat] > 0 && points[seat] === Math.max(...points) }}>
            {seat in seats ? number(points[seat]) : ''}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .unit {
    color: var(--muted);
    text-align: left;
    vertical-align: bottom;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }
  thead td {
    width: 30%;
  }
  thead th {
    padding: 0 3px 8px;
    vertical-align: bottom;
  }
  .cup {
    display: grid;
    place-items: center;
    padding-bottom: 4px;
    color: #a87400;
  }
  .column {
    display: block;
    max-width: 96px;
    margin: 0 auto 4px;
    padding-top: 6px;
    border-radius: 10px 10px 2px 2px;
    color: #fff;
    font: 800 26px/1.2 var(--sans);
    transform-origin: bottom;
    animation: grow 0.45s ease-out;
  }
  .name {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .crowded .name {
    height: 3.5em;
    font-size: 14px;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .crowded .name :global(svg) {
    display: block;
    margin: 0 auto;
  }
  tbody tr:nth-child(odd) {
    background: var(--paper);
  }
  tbody th {
    padding: 6px 0 6px 10px;
    font-weight: 400;
    line-height: 1.1;
    text-align: left;
    hyphens: auto;
  }
  td {
    color: var(--muted);
    text-align: center;
  }
  .best {
    color: var(--ink);
    font-weight: 800;
  }
  @keyframes grow {
    from {
      scale: 1 0;
    }
  }
  @media (max-width: 600px) {
    table {
      font-size: 15px;
    }
    .crowded thead th {
      padding-inline: 1px;
    }
    .crowded tbody th {
      padding-left: 5px;
      font-size: 14px;
    }
    .crowded .name {
      font-size: 12px;
    }
    .crowded .column {
      font-size: 21px;
    }
  }
</style>
