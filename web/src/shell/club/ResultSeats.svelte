<!-- Who played, in their finishing order. A team has one line. -->
<script lang="ts">
  import type { ClubResult } from '../../api/types';
  import Icon from '../parts/Icon.svelte';
  import { offered } from '../server';
  import { text } from '../text';
  import { clubText } from '../text/club';

  let { result, nameCharacter }: { result: ClubResult; nameCharacter?: (id: string) => string } =
    $props();
  const words = clubText.results;
  const seats = $derived(result.seats.toSorted((a, b) => a.place - b.place));
  const listing = $derived(offered.games.find(({ name }) => name === result.game));
  const opponent = $derived(listing?.opponent);
</script>

{#if listing?.cooperative}
  <span class="team">
    <b>{seats[0].won ? text.home.teamWon : text.home.teamLost}</b>
    {text.home.teamScore(seats.map(clubText.nameOf), seats[0].score)}
  </span>
{:else}
  {#each seats as seat, index (index)}
    <span class={['seat', { won: seat.won }]}>
      {#if seat.won}
        <span class="cup" role="img" aria-label={text.end.winner}>
          <Icon name="trophy" size={17} />
        </span>
      {:else}
        <span class="side-note">{seats.length > 1 ? seat.place : ''}</span>
      {/if}
      <span class="name">
        <bdi>{clubText.nameOf(seat)}</bdi>
        {#if seat.kind === 'guest' || seat.kind === 'bot'}<span class="tag">
            {words[seat.kind]}
          </span>{/if}
        {#if nameCharacter}<small class="side-note">
            {seat.characters.map(nameCharacter).join(', ')}
          </small>{/if}
      </span>
      <span>{seat.resigned ? words.resigned : text.number(seat.score)}</span>
      <span class="side-note change" title={words.ratingChange}>
        {seat.change === null ? '' : words.change(seat.change)}
      </span>
    </span>
  {/each}
  {#if opponent && result.opponent_score !== null}
    <span class="seat">
      <span></span><span class="name">{opponent}</span>{result.opponent_score}
    </span>
  {/if}
{/if}

<style>
  .seat {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto 42px;
    align-items: baseline;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }
  .seat > :first-child {
    text-align: center;
  }
  .name,
  .team {
    overflow-wrap: anywhere;
  }
  small,
  b {
    display: block;
  }
  b,
  .won bdi {
    font-weight: 600;
  }
  .cup {
    display: grid;
    align-self: start;
    padding-top: 3px;
    color: #a87400;
  }
  .change {
    text-align: right;
  }
</style>
