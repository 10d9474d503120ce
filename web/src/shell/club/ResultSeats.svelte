<!-- Who played, in their finishing order. A team has one line. -->
<script lang="ts">
  import type { ClubResult } from '../../api/types';
  import { t } from '../../i18n';
  import { list, number, signed } from '../../i18n/format';
  import { opponentOf, personName } from '../names';
  import Icon from '../parts/Icon.svelte';
  import { offered } from '../server';

  let { result, nameCharacter }: { result: ClubResult; nameCharacter?: (id: string) => string } =
    $props();
  const seats = $derived(result.seats.toSorted((a, b) => a.place - b.place));
  const listing = $derived(offered.games.find(({ name }) => name === result.game));
  const opponent = $derived(listing && opponentOf(listing));
</script>

{#if listing?.cooperative}
  <span class="team">
    <b>{seats[0].won ? t('home-team-won') : t('home-team-lost')}</b>
    {t('home-team-score', { names: seats.map(personName), points: seats[0].score })}
  </span>
{:else}
  {#each seats as seat, index (index)}
    <span class={['seat', { won: seat.won }]}>
      {#if seat.won}
        <span class="cup" role="img" aria-label={t('end-winner')}>
          <Icon name="trophy" size={17} />
        </span>
      {:else}
        <span class="side-note">{seats.length > 1 ? seat.place : ''}</span>
      {/if}
      <span class="name">
        <bdi>{personName(seat)}</bdi>
        {#if seat.kind === 'guest' || seat.kind === 'bot'}<span class="tag">
            {t(`result-kind-${seat.kind}`)}
          </span>{/if}
        {#if nameCharacter}<small class="side-note">
            {list(seat.characters.map(nameCharacter))}
          </small>{/if}
      </span>
      <span>{seat.resigned ? t('result-resigned') : number(seat.score)}</span>
      <span class="side-note change" title={t('result-rating-change')}>
        {seat.change === null ? '' : signed(seat.change)}
      </span>
    </span>
  {/each}
  {#if opponent && result.opponent_score !== null}
    <span class="seat">
      <span></span><span class="name">{opponent}</span>{number(result.opponent_score)}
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
