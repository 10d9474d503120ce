<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import SeatMark from '../../ui/SeatMark.svelte';
  import type { Viewer } from '../replay/viewer.svelte';
  import { chanceText } from './chances';

  let { viewer, reports }: { viewer: Viewer; reports: Schemas['SeatReport'][] } = $props();

  const { team } = $derived(viewer);

  const swing = ({ chance, points }: Schemas['Swing']) =>
    number(team ? chance : points, {
      style: team ? 'percent' : 'decimal',
      maximumFractionDigits: 0,
      signDisplay: 'exceptZero',
    });
</script>

<table>
  <thead>
    <tr>
      {#each ['player', 'accuracy', 'play', 'luck'] as const as column (column)}<th scope="col">
          {t(`review-column-${column}`)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each reports as { accuracy, play, luck }, seat (seat)}
      <tr>
        <th scope="row"><SeatMark {seat} size={13} /> {viewer.shown.frame.seats[seat].name}</th>
        <td><b>{accuracy === null ? '–' : chanceText(accuracy / 100)}</b></td>
        <td>{swing(play)}</td>
        {#if !team || !seat}
          <td rowspan={team ? reports.length : 1}>{luck ? swing(luck) : '–'}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<p class="side-note">
  {t('review-play-help')}
  {t(team ? 'review-luck-team' : 'review-luck-rivals')}
</p>

<style>
  table {
    width: 100%;
    margin-top: 10px;
    border-collapse: collapse;
    font-size: 16px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead {
    color: var(--muted);
    font-size: 14px;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  th {
    font-weight: 600;
  }
  th:first-child {
    overflow-wrap: anywhere;
    text-align: left;
  }
  p {
    margin: 4px 0 0;
    font-size: 14px;
    line-height: 1.2;
  }
</style>
