<!-- What is still to be won: the temple's standings and the achievements. -->
<script lang="ts">
  import SeatMark from '../../../ui/SeatMark.svelte';
  import { target } from '../../../ui/target';
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { medal } from '../art/icons';
  import { pagoda } from '../art/motifs';
  import { t } from '../messages';
  import { pawnColor, pawnName } from '../table';
  import { achievementTerms, CONTESTS, figures } from '../text/effects';
  import { coins, nameOf, points } from '../text/names';
  import type { Frame } from '../types';
  import Standee from './Standee.svelte';

  let { frame, low = false }: { frame: Frame; low?: boolean } = $props();

  const pawns = $derived(
    frame.view.pawns.map((pawn, index) => ({
      ...pawn,
      index,
      name: pawnName(frame.seats, index),
    })),
  );
  const donors = $derived([...pawns].sort((a, b) => b.gift - a.gift));
  const ranks = $derived(
    t('temple-ranks', { scores: figures(frame.board.temple_points).join(' · ') }),
  );
  const prizes = $derived(
    [...Object.keys(frame.board.panoramas), ...CONTESTS].map((id) => {
      const winners = pawns.filter(({ achievements }) => achievements.includes(id));
      const holders = winners.length
        ? winners
        : pawns.filter(({ leading }) => leading.includes(id));
      const names = holders.map(({ name }) => name);
      const won = winners.length > 0;
      const state = won ? t('won-by', { names }) : t('led-by', { names, count: names.length });
      return { id, holders, won, state };
    }),
  );
</script>

<div class={['honours', { low }]}>
  <section class="temple" aria-label={t('temple-gifts')}>
    <div
      class="heading"
      {@attach target(() => ({
        label: t('temple-gifts'),
        detail: [
          ...donors.map(({ name, neutral, gift }) =>
            t('donor', { name, neutral, coins: coins(gift) }),
          ),
          ranks,
        ],
        stop: true,
      }))}
    >
      <Art picture={pagoda} viewBox="-23 -89 46 90" size={low ? 20 : 30} />
      <b>{t('temple-gifts')}</b>
    </div>
    {#each donors as { index, name, neutral, gift, temple_points } (index)}
      <div
        class="donor"
        {@attach target(() => ({
          label: t('donor', { name, neutral, coins: coins(gift) }),
          detail: [
            gift && !neutral
              ? t('rank-worth', { points: points(temple_points), over: frame.over })
              : '',
            ranks,
          ],
        }))}
      >
        <Standee {frame} pawn={index} width={low ? 25 : 30} />
        <span>
          <Amount of="coins" count={gift} />
          {#if gift && !neutral}<Amount of="points" count={temple_points} />{/if}
        </span>
      </div>
    {/each}
  </section>
  <section
    class="prizes"
    data-guide="achievements"
    {@attach target(() => ({
      label: t('achievements'),
      detail: prizes.map(({ id, state }) => t('headed', { label: nameOf(id), text: state })),
      group: true,
      stop: true,
    }))}
  >
    {#each prizes as { id, holders, won, state } (id)}
      <div
        class={['prize', { won }]}
        data-prize={id}
        {@attach target(() => ({
          label: nameOf(id),
          detail: [achievementTerms(frame.board, id), state],
        }))}
      >
        <span class="medal"><Art picture={medal(id)} /></span>
        <span class="name">{nameOf(id)}</span>
        <span class="holders">
          {#each holders as { index } (index)}<SeatMark
              seat={index}
              color={won ? pawnColor(frame.seats, index) : 'none'}
              outline={pawnColor(frame.seats, index)}
              size={13}
            />{/each}
        </span>
      </div>
    {/each}
  </section>
</div>

<style>
  .honours {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 20px;
    padding: 4px 20px;
  }
  section,
  .heading,
  .donor {
    display: flex;
    align-items: center;
  }
  .temple {
    gap: 12px;
  }
  .heading {
    gap: 8px;
  }
  b {
    width: min-content;
    font: 700 15px/1.15 var(--mincho);
  }
  .donor {
    gap: 3px;
    font-size: 14px;
  }
  .donor > span {
    display: grid;
    justify-items: start;
    gap: 3px;
  }
  .prizes {
    flex: 1 1 430px;
    max-width: 540px;
    gap: 3px;
    min-width: 0;
  }
  .prize {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    padding-top: 3px;
    border-radius: 8px;
  }
  .won {
    background: #fbeec6;
  }
  .medal {
    width: 38px;
  }
  .name {
    font: 600 12.5px/15px var(--sans);
    text-align: center;
  }
  .holders {
    display: flex;
    height: 15px;
  }
  @container (width < 1040px) {
    .honours {
      gap: 0 8px;
      padding-inline: 10px;
    }
    .temple {
      gap: 7px;
    }
    .prizes {
      flex-basis: 410px;
      max-width: none;
    }
  }
  .low {
    flex-wrap: nowrap;
    gap: 10px;
    padding: 2px 10px;
  }
  .low .temple {
    gap: 7px;
  }
  .low b {
    font-size: 13px;
  }
  .low .prizes {
    max-width: 680px;
  }
  .low .prize {
    grid-template-columns: auto auto;
    place-content: center;
    justify-items: start;
    column-gap: 3px;
    padding: 3px 0;
  }
  .low .medal {
    grid-row: span 2;
    width: 32px;
  }
  @container (width < 1100px) {
    .low .medal {
      width: 28px;
    }
    .low .name {
      font-size: 11px;
    }
  }
  @container (width < 960px) {
    .low .prize {
      flex: 1;
      grid-template-columns: auto;
      justify-items: center;
      padding: 0;
    }
    .low .medal {
      width: 30px;
    }
    .low .name {
      display: none;
    }
    .low .holders {
      height: 12px;
    }
  }
  @container (width < 560px) {
    .honours {
      padding: 0 6px;
    }
    .temple {
      flex: 1;
      justify-content: space-evenly;
      gap: 4px;
      padding: 4px 0;
    }
    .heading :global(svg) {
      display: none;
    }
    b {
      font-size: 13px;
    }
    .prizes {
      max-width: none;
    }
    .medal {
      width: 32px;
    }
    .name {
      font-size: 11px;
    }
  }
</style>
