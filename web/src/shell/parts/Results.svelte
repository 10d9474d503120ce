<!-- Who won, and where the points came from. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameListing, Outcome, Seat } from '../../api/types';
  import type { Trophy } from '../../games/contract';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { opponentOf } from '../names';
  import { headlineOf, isTieBroken } from '../verdict';
  import ScoreSheet from './ScoreSheet.svelte';

  interface Props {
    game: AnyGame;
    frame: AnyFrame;
    outcome: Outcome;
    seats: Seat[];
    listing: GameListing;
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
    listing,
    trophy = null,
    unlocked = [],
    close,
    children,
    footer,
  }: Props = $props();

  const resigned = $derived(
    seats.flatMap((one, seat) => (one.resigned ? frame.seats[seat].name : [])),
  );
  const names = $derived(frame.seats.map(({ name }) => name));
  // Someone who resigns may be ahead, so the scores would not explain the result.
  const headline = $derived(
    resigned.length && outcome.opponent_score !== null
      ? t('end-winners', { names: [opponentOf(listing)], count: 1 })
      : headlineOf(listing, names, outcome),
  );
  const tieBroken = $derived(!resigned.length && isTieBroken(outcome));
</script>

<Dialog title={headline} {close} {footer} width={700}>
  {#if tieBroken}<p class="side-note">{t('end-tie-broken')}</p>{/if}
  {#if resigned.length}<p class="side-note">
      {t('end-resigned', { names: resigned, count: resigned.length })}
      {#if outcome.conceded}{t('end-scores-so-far')}{/if}
    </p>{/if}
  {#if game.Result && !outcome.conceded}
    <game.Result {frame} {trophy} {unlocked} />
  {:else}
    <ScoreSheet {game} seats={frame.seats} opponent={opponentOf(listing)} {outcome} />
  {/if}
  {@render children?.()}
</Dialog>

<style>
  p {
    margin: 0 0 8px;
  }
</style>
