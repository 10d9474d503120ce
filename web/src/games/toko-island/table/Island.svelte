<script lang="ts">
  import { tooltip } from '../../../ui/tooltip.svelte';
  import Terrain from '../art/Terrain.svelte';
  import { zoneShades } from '../art/palette';
  import { layHoles } from '../layout';
  import { t } from '../messages';
  import { holeName, pieceName } from '../names';
  import type { Board, View, Zone } from '../types';
  import type { Controls } from './controls';
  import Hand from './Hand.svelte';
  import Stack from './Stack.svelte';

  interface Props {
    board: Board;
    view: View;
    controls: Controls;
    /** Whether this device is in the middle of a turn. */
    digging: boolean;
    /** The zone of the tool that is being pointed at. */
    previewed: Zone | null;
  }
  let { board, view, controls, digging, previewed }: Props = $props();

  const holes = $derived(layHoles(board.recesses));
  const faceUp = $derived(
    view.recesses.flatMap(({ id, tokens }) =>
      tokens.flatMap(({ up, size, face }) =>
        up && face
          ? [t('face-up', { hole: holeName(id, board), piece: pieceName(size, face) })]
          : [],
      ),
    ),
  );

  /** A tooltip gives way to a turned token. For those who only watch, it leaves the whole island. */
  function keepClear(island: HTMLElement) {
    if (!tooltip.content || !faceUp.length) return;
    const parts = controls.mine ? island.querySelectorAll('[data-face]') : [island];
    // Tokens slide and the pane scrolls, so one look is not enough.
    let request = requestAnimationFrame(function look() {
      const box = document.querySelector('[role=tooltip]');
      if (box && [...parts].some((part) => overlap(part, box))) tooltip.content?.dismiss();
      else request = requestAnimationFrame(look);
    });
    return () => cancelAnimationFrame(request);
  }

  function overlap(one: Element, other: Element): boolean {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }
</script>

<section aria-label={t('island')} {@attach keepClear}>
  <svg viewBox="-500 -500 1000 1000" aria-hidden="true">
    <Terrain />
    {#each board.recesses as { id, zone } (id)}
      {const { x, y, diameter } = $derived(holes.get(id)!)}
      {const shades = $derived(zoneShades(zone))}
      <circle cx={x} cy={y + 5} r={diameter / 2 + 8} fill={shades.light} />
      <circle cx={x} cy={y + 3} r={diameter / 2 + 4} fill={shades.dark} />
      <circle cx={x} cy={y + 3} r={diameter / 2 + 4} fill="#2b1808" opacity="0.3" />
      <circle cx={x} cy={y + 9} r={diameter / 2 - 3} fill={shades.dark} />
    {/each}
  </svg>
  {#each view.recesses as recess (recess.id)}
    <Stack
      {recess}
      {controls}
      hole={holes.get(recess.id)!}
      name={holeName(recess.id, board)}
      held={view.held?.recess === recess.id ? view.held : null}
      previewed={previewed === recess.zone}
      resting={Boolean(view.turn) && view.turn?.zone !== recess.zone}
    />
  {/each}
  <Hand {view} {controls} {digging} />
  <div class="visually-hidden" aria-live="polite">
    {#each faceUp as line, at (at + line)}<p>{line}</p>{/each}
  </div>
</section>

<style>
  section {
    position: relative;
    aspect-ratio: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    will-change: transform;
  }
</style>
