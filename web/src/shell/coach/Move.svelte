<!-- A card about one move of the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Grade } from '../../games/contract';
  import type { AnyFrame } from '../../games/registry';
  import { t } from '../../i18n';
  import GradeMark from '../../ui/GradeMark.svelte';
  import { messageOf } from '../notices.svelte';
  import Problem from '../parts/Problem.svelte';
  import { stopAt, type Viewer } from '../replay/viewer.svelte';
  import { fetchPlace } from './line.svelte';

  interface Props {
    viewer: Viewer;
    move: { step: number; seat: number; played: string };
    grade: Grade;
    children: Snippet<[AnyFrame]>;
  }
  let { viewer, move, grade, children }: Props = $props();
  const { replay, game } = $derived(viewer);
  const { step } = $derived(move);
</script>

{#await fetchPlace(replay, { step, moves: [] }) then frame}
  <article>
    <h3>
      <GradeMark {grade} />
      {t('review-decision', { name: frame.seats[move.seat].name, number: stopAt(replay, step) })}
    </h3>
    <p>{game.describeAction(move.played, frame)}</p>
    {@render children(frame)}
  </article>
{:catch error}
  <Problem message={messageOf(error)} />
{/await}

<style>
  article {
    margin-bottom: 10px;
    padding: 10px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  h3 {
    margin: 0 0 4px;
    font-size: 17px;
  }
  article :global(p) {
    margin: 0 0 6px;
  }
</style>
