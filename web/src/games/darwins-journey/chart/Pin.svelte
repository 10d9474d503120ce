<!-- Centres its content on a point of the chart. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../art/engraving';

  /** `size` is the shorter side of a target that it holds. */
  let { at, size = 34, children }: { at: Point; size?: number; children: Snippet } = $props();
</script>

<div style:left="{at[0]}px" style:top="{at[1]}px" style:--least={33 / size}>
  {@render children()}
</div>

<style>
  /* No transform, so that a glowing target can still rise above its neighbours. */
  div {
    position: absolute;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;
    grid-template-columns: max-content;
  }
  /* However far out the chart is zoomed, what can be chosen stays large enough for a finger. */
  div > :global(:is([data-action], [data-pick])) {
    z-index: 3 !important;
    scale: max(1, var(--least) / var(--zoom));
  }
</style>
