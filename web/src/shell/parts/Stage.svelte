<!-- A page that is a board: a bar, the board with panels over it, and perhaps a strip below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DRAWER_WIDTH, fitsBeside } from './drawer';

  interface Props {
    bar: Snippet;
    banner?: Snippet;
    board: Snippet;
    panels: Snippet;
    strip?: Snippet;
    /** The number of steps played in the position on show. */
    step: number;
    /** Whether that position is about to be replaced. */
    busy: boolean;
    /** Whether the side panel is open. */
    drawer: boolean;
    /** The board makes way for the side panel if that leaves it this wide. */
    narrowest?: number;
  }
  let { bar, banner, board, panels, strip, step, busy, drawer, narrowest }: Props = $props();

  const beside = $derived(drawer && fitsBeside(narrowest));
</script>

<div class="stage" style:--drawer="{DRAWER_WIDTH}px">
  {@render bar()}
  {@render banner?.()}
  <main data-step={step} aria-busy={busy}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class={['board', { beside }]} tabindex="0">{@render board()}</div>
    {@render panels()}
  </main>
  {@render strip?.()}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    overflow: hidden;
  }
  main {
    position: relative;
    flex: 1;
  }
  .board {
    position: absolute;
    inset: 0;
    overflow: auto;
    outline-offset: -3px;
    isolation: isolate;
  }
  .beside {
    right: var(--drawer);
  }
</style>
