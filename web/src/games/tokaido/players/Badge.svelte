<!-- Who a seat is, with its purse and score. It opens the seat's whole collection. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Tween } from 'svelte/motion';
  import { duration } from '../../../ui/motion';

  import Amount from '../Amount.svelte';
  import Hit from '../Hit.svelte';
  import { t } from '../messages';
  import { coins, nameOf, points } from '../text/names';
  import type { Frame } from '../types';
  import { describeMat } from './describe';
  import Portrait from './Portrait.svelte';

  interface Props {
    frame: Frame;
    seat: number;
    /** The portrait's size. */
    size: number;
    /** Stacked small, for a phone's top row. */
    chip?: boolean;
    open: () => void;
    /** Goes under the name, in place of the traveler's, which moves up beside it. */
    under?: Snippet;
  }
  let { frame, seat, size, chip = false, open, under }: Props = $props();

  const pawn = $derived(frame.view.pawns[seat]);
  const { name, color } = $derived(frame.seats[seat]);
  const score = Tween.of(() => pawn.points, { duration: () => duration(450) });
</script>

<div
  class={['badge', { chip, stacked: under, active: frame.toMove === seat }]}
  style:--color={color}
>
  <Portrait {seat} {color} traveler={pawn.traveler} {size} />
  <span class="names">
    <b>{name}</b>
    {#if !chip}
      <small>
        {[pawn.traveler && nameOf(pawn.traveler), seat === frame.seat && !frame.shared && t('you')]
          .filter(Boolean)
          .join(' · ')}
      </small>
    {/if}
    {#if under}<span class="under">{@render under()}</span>{/if}
  </span>
  <span class="purse" data-purse={seat} data-guide={seat === frame.seat ? 'own-purse' : undefined}>
    <Amount of="coins" count={pawn.coins} />
  </span>
  <span class="score" data-score={seat}>
    <Amount of="points" count={Math.round(score.current)} />
  </span>
  <Hit
    options={{
      label: t('player-summary', { name, points: points(pawn.points), coins: coins(pawn.coins) }),
      detail: [...describeMat(frame, seat), t('open-collection')],
      run: open,
    }}
  />
</div>

<style>
  .badge {
    position: relative;
    display: flex;
    align-items: center;
    gap: 11px;
    width: 100%;
    border-radius: 8px;
  }
  .names {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  b,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--color);
    font: 700 18px/1.25 var(--mincho);
  }
  small {
    color: var(--muted);
    font-size: 13.5px;
    line-height: 1.2;
  }
  .stacked {
    gap: 8px;
  }
  .stacked .names {
    grid-template-columns: minmax(0, auto) minmax(0, 1fr);
    align-items: baseline;
    column-gap: 6px;
  }
  .stacked b {
    font-size: 16px;
    line-height: 18px;
  }
  .under {
    grid-column: 1 / -1;
  }
  .purse,
  .score {
    display: flex;
    font-size: 20px;
  }
  .score {
    justify-content: flex-end;
    min-width: 48px;
    font-size: 25px;
  }
  .chip {
    display: grid;
    grid-template: 'face score' 'face purse' 'name name' / auto auto;
    place-content: center;
    gap: 0 5px;
    min-width: 0;
    height: 52px;
    padding: 2px 2px 0;
    border: 1px solid var(--washi-line);
    background: #fffefb;
  }
  .chip > :global(:first-child) {
    grid-area: face;
  }
  .chip.active {
    border-color: var(--color);
    box-shadow: 0 0 0 1.5px var(--color);
  }
  .chip .names {
    grid-area: name;
    text-align: center;
  }
  .chip b {
    font: 700 13px/1.2 var(--sans);
  }
  .chip .purse,
  .chip .score {
    grid-area: purse;
    justify-content: flex-start;
    min-width: 0;
    font-size: 14px;
  }
  .chip .score {
    grid-area: score;
  }
</style>
