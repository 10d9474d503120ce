<script lang="ts">
  import type { GameListing, Schemas } from '../../api/types';
  import type { AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { seatColor } from '../../ui/seats';
  import { opponentOf } from '../names';
  import ScoreSheet from '../parts/ScoreSheet.svelte';
  import { headlineOf, isTieBroken } from '../verdict';

  interface Props {
    listing: GameListing;
    game: AnyGame;
    names: string[];
    sums: Schemas['PadSums'];
  }
  let { listing, game, names, sums }: Props = $props();
  const seats = $derived(names.map((name, seat) => ({ name, color: seatColor(seat), bot: null })));
</script>

<h2>{headlineOf(listing, names, sums)}</h2>
{#if listing.cooperative}
  <p>{game.box.verdict?.(sums) ?? t('home-team-score', { names, points: sums.scores[0] })}</p>
{:else}
  {#if isTieBroken(sums)}<p class="side-note">{t('end-tie-broken')}</p>{/if}
  <ScoreSheet
    {game}
    {seats}
    opponent={opponentOf(listing)}
    outcome={{ ...sums, conceded: false }}
  />
  {#each sums.awards as awards, seat (seat)}
    {#if awards.length && game.box.award}
      <p class="side-note">
        {t('box-awards', { name: names[seat], awards: awards.map(game.box.award) })}
      </p>
    {/if}
  {/each}
{/if}

<style>
  h2 {
    margin: 0 0 6px;
    font: 700 24px/1.15 var(--serif);
  }
  h2,
  p {
    overflow-wrap: anywhere;
  }
  p {
    margin: 6px 0 0;
  }
</style>
