<!-- A page that is a board. Its panels take their own room, and the board fills what is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    bar: Snippet;
    banner?: Snippet;
    board: Snippet;
    /** Each puts itself in the grid area `note` or `drawer`. */
    panels: Snippet;
    strip?: Snippet;
    /** The number of steps played in the position on show. */
    step: number;
    /** Whether that position is about to be replaced. */
    busy: boolean;
    /** Whether a curtain hangs over the board. */
    covered?: boolean;
  }
  let { bar, banner, board, panels, strip, step, busy, covered }: Props = $props();
</script>

<div class="stage">
  {@render bar()}
  {@render banner?.()}
  <main data-step={step} aria-busy={busy}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="board" tabindex="0" inert={covered}>{@render board()}</div>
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
    display: grid;
    flex: 1;
    grid-template:
      'board drawer' minmax(0, 1fr)
      'note drawer' auto / minmax(0, 1fr) auto;
    min-height: 0;
  }
  .board {
    position: relative;
    grid-area: board;
    overflow: auto;
    outline-offset: -3px;
    isolation: isolate;
  }
  @media (orientation: portrait) and (max-width: 900px) {
    main {
      grid-template:
        'board' minmax(0, 1fr)
        'note' auto
        'drawer' auto / minmax(0, 1fr);
    }
  }
</style>
