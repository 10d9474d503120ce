<script lang="ts">
  import type { Schemas } from '../../api/types';
  import SeatMark from '../../ui/SeatMark.svelte';
  import type { Viewer } from '../replay/viewer.svelte';
  import { text } from '../text';
  import { coachText } from '../text/coach';

  let { viewer, reports }: { viewer: Viewer; reports: Schemas['SeatReport'][] } = $props();
  const { columns, swing, swings } = coachText.review;
  const { team } = $derived(viewer);
</script>

<table>
  <thead>
    <tr>
      {#each Object.values(columns) as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each reports as { accuracy, play, luck }, seat (seat)}
      <tr>
        <th scope="row"><SeatMark {seat} size={13} /> {viewer.shown.frame.seats[seat].name}</th>
        <td><b>{accuracy === null ? '–' : text.percent(accuracy / 100)}</b></td>
        <td>{swing(play, team)}</td>
        {#if !team || !seat}
          <td rowspan={team ? reports.length : 1}>{luck ? swing(luck, team) : '–'}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<p class="side-note">{swings(team)}</p>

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
