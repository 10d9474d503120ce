<!-- A marked move. The better one stays hidden until it is asked for. -->
<script lang="ts">
  import type { Viewer } from '../replay/viewer.svelte';
  import { coachText, reasonText, remarksText } from '../text/coach';
  import Move from './Move.svelte';
  import type { Mark } from './reviewer.svelte';

  interface Props {
    viewer: Viewer;
    mark: Mark;
    ask: () => void;
    explore: (move: string[]) => void;
  }
  let { viewer, mark, ask, explore }: Props = $props();
  const { game } = $derived(viewer);
  const words = coachText.review;
  let shown = $state(false);
</script>

<Move {viewer} move={mark} grade={mark.grade}>
  {#snippet children(frame)}
    <p class="side-note">{words.cost(mark, viewer)}</p>
    {#if shown}
      <button class="better" title={words.tryBetter} onclick={() => explore([mark.better])}>
        <b>{words.better}: {game.describeAction(mark.better, frame)}</b>
        {reasonText(mark.why, [mark.better], game, frame)}
        <u>{words.tryBetter}</u>
      </button>
      <p class="side-note">
        {mark.remarks ? remarksText(mark.remarks, game, frame) : mark.reason}
      </p>
    {:else}
      <div class="button-row">
        <button class="button small" onclick={ask}>{words.find}</button>
        <button class="button small" onclick={() => (shown = true)}>
          {coachText.question.show}
        </button>
      </div>
    {/if}
  {/snippet}
</Move>

<style>
  .better {
    display: grid;
    width: 100%;
    margin-bottom: 6px;
    padding: 6px 10px;
    border: 0;
    border-radius: 8px;
    background: #e2f2e3;
    font-size: 15px;
    text-align: left;
  }
  .button-row {
    gap: 6px;
  }
  .button {
    padding-inline: 6px;
    font-size: 14px;
  }
</style>
