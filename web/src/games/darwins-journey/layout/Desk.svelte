<!-- The wooden desk: each plan's grid. Its parts are never rebuilt, only given other places. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Plan } from './plan';

  interface Props {
    plan: Plan;
    scale: number;
    /** There is width for the larger glasses. */
    roomy: boolean;
    /** The bookcase stands beside the museum, for want of height. */
    abreast: boolean;
    /** The width that a loose sheet takes from the chart, where it lies beside it. */
    sheet: number;
    children: Snippet;
  }
  let { plan, scale, roomy, abreast, sheet, children }: Props = $props();
</script>

<div
  class={['desk', plan, { roomy, abreast }]}
  style:--sheet="{sheet}px"
  data-plan={plan}
  style:width="{100 / scale}%"
  style:height="{100 / scale}%"
  style:scale={scale > 1 ? scale : null}
>
  {@render children()}
</div>

<style>
  .desk {
    --glass: 44px;
    --side: 416px;
    display: grid;
    max-width: 1700px;
    margin: auto;
    padding: 2px 3px;
    transform-origin: top center;
    user-select: none;
  }
  .roomy {
    --glass: 50px;
    --side: 430px;
  }
  .full {
    --museum: 280px;
    grid-template:
      'diaries diaries diaries supplies supplies' max-content
      'sheet chart chart chart museum' minmax(190px, 1fr)
      'tray tray ledger ledger ledger' max-content
      'board board board board board' max-content
      / var(--sheet) minmax(0, 1fr) 110px calc(var(--side) - var(--museum)) var(--museum);
  }
  .abreast {
    --museum: var(--side);
  }
  .low {
    grid-template:
      'diaries diaries diaries supplies' max-content
      'sheet chart museum ledger' max-content
      'sheet chart museum board' minmax(110px, 1fr)
      'tray tray tray board' max-content
      / var(--sheet) minmax(0, 1fr) 178px var(--side);
  }
  .square,
  .small {
    --tab-flow: row;
    --tab-height: 32px;
  }
  .square {
    grid-template:
      'diaries diaries' max-content
      'supplies ledger' max-content
      'supplies tabs' max-content
      'supplies pane' 118px
      'chart pane' minmax(140px, 1fr)
      'tray tray' max-content
      / minmax(0, 1fr) var(--side);
  }
  .small {
    grid-template:
      'diaries diaries' max-content
      'chart tabs' max-content
      'chart pane' minmax(90px, 1fr)
      'ledger pane' max-content
      'tray pane' max-content
      / minmax(0, 1fr) var(--side);
  }
  .tablet {
    grid-template:
      'ledger' max-content
      'latest' max-content
      'chart' minmax(0, 2fr)
      'pane' minmax(0, 3fr)
      'tray' max-content
      'tabs' max-content
      / minmax(0, 1fr);
  }
  .phone {
    grid-template:
      'ledger' max-content
      'latest' max-content
      'pane' minmax(110px, 1fr)
      'tray' max-content
      'tabs' max-content
      / minmax(0, 1fr);
  }
  .sideways {
    grid-template:
      'pane ledger' max-content
      'pane latest' 1fr
      'pane tray' max-content
      'pane tabs' max-content
      / minmax(384px, 1fr) minmax(0, 384px);
  }
</style>
