<!-- Who won, and where the points came from. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome, Seat } from '../../api/types';
  import type { Trophy } from '../../games/contract';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import Dialog from '../../ui/Dialog.svelte';
  import { text } from '../text';
  import ScoreSheet from './ScoreSheet.svelte';

  interface Props {
    game: AnyGame;
    frame: AnyFrame;
    outcome: Outcome;
    seats: Seat[];
    cooperative: boolean;
    trophy?: Trophy | null;
    unlocked?: string[];
    close: () => void;
    children?: Snippet;
    footer?: Snippet;
  }
  let {
    game,
    frame,
    outcome,
    seats,
    cooperative,
    trophy = null,
    unlocked = [],
    close,
    children,
    footer,
  }: Props = $props();

  const resigned = $derived(
    seats.flatMap((one, seat) => (one.resigned ? frame.seats[seat].name : [])),
  );
  const headline = $derived.by(() => {
    if (cooperative) return outcome.winners.length ? text.end.teamWon : text.end.teamLost;
    return text.end.winners(outcome.winners.map((seat) => frame.seats[seat].name));
  });
  const tieBroken = $derived(
    !outcome.conceded &&
      !resigned.length &&
      outcome.scores.some(
        (score, seat) =>
          !outcome.winners.includes(seat) && score === outcome.scores[outcome.winners[0]],
      ),
  );
</script>

<Dialog title={headline} {close} {footer} width={700}>
  {#if tieBroken}<p class="side-note">{text.end.tieBroken}</p>{/if}
  {#if resigned.length}<p class="side-note">{text.end.resigned(resigned, outcome.conceded)}</p>{/if}
  {#if game.Result && !outcome.conceded}
    <game.Result {frame} {trophy} {unlocked} />
  {:else}
    <ScoreSheet {game} seats={frame.seats} {outcome} />
  {/if}
  {@render children?.()}
</Dialog>

<style>
  p {
    margin: 0 0 8px;
  }
</style>
