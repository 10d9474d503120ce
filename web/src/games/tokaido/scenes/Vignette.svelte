<!-- A traveler at a stop, with what they have just taken. The log says the same in words. -->
<script lang="ts">
  import SeatMark from '../../../ui/SeatMark.svelte';
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { amulets } from '../art/amulets';
  import type { Picture } from '../art/brush';
  import { PAINTING_HEIGHT, paintingOf } from '../art/panoramas';
  import Card from '../cards/Card.svelte';
  import { portraitOf } from '../cards/faces';
  import Panorama from '../cards/Panorama.svelte';
  import { t } from '../messages';
  import { pawnColor } from '../table';
  import { nameOf } from '../text/names';
  import type { Frame, Gained } from '../types';
  import { captionOf } from './caption';
  import Die from './Die.svelte';
  import { gainOf, rollIn, total } from './happenings';
  import Print from './Print.svelte';
  import { cardsIn, friendIn, type Staged } from './staging';
  import Unveiling from './Unveiling.svelte';

  interface Props {
    frame: Frame;
    scene: Staged;
    /** Its place among the scenes of one update. Each is played afresh. */
    at: number;
    skip: () => void;
  }
  let { frame, scene, at, skip }: Props = $props();

  const { pawn, kind, gains, bonus, amulet, passed, finished } = $derived(scene);
  const { traveler } = $derived(frame.view.pawns[pawn]);
  const first = $derived(Boolean(gainOf(scene, 'achievement')));
  const painting = $derived(gainOf(scene, 'panorama'));
  const devotion = $derived(gainOf(scene, 'devotion'));
  const roll = $derived(rollIn(scene));
</script>

{#snippet amounts(of: Gained[])}
  {const paid = $derived(
    total(
      of.filter(({ coins }) => coins < 0),
      'coins',
    ),
  )}
  {const earned = $derived(total(of, 'coins') - paid)}
  {const points = $derived(total(of, 'points'))}
  {#if paid}<Amount of="coins" count={-paid} sign="−" />{/if}
  {#if earned}<Amount of="coins" count={earned} sign="+" />{/if}
  {#if points}<Amount of="points" count={points} sign="+" />{/if}
{/snippet}

{#snippet ribbon(picture: Picture, name: string, gain: Gained)}
  <span class="ribbon" data-ribbon>
    <span><Art {picture} size={24} /></span>{name}{@render amounts([gain])}
  </span>
{/snippet}

<div class="vignette" data-scene={amulet ?? kind}>
  {#key at}
    <div class={['print', { passed }]} aria-hidden="true" onclick={skip}>
      {#if finished}
        <Unveiling {frame} {pawn} kind={finished} {first} />
      {:else}
        <Print
          {frame}
          {pawn}
          {kind}
          {amulet}
          friend={friendIn(frame, scene)}
          stranger={gainOf(scene, 'encounter')?.items[0]}
          dish={passed === 'meal' ? null : gainOf(scene, 'meal')?.items[0]}
          coins={gainOf(scene, 'fortune')?.coins}
          acted
        />
        {#if roll !== undefined}
          <div class="die"><Die {roll} faces={frame.board.crossroads?.die ?? [roll]} /></div>
        {/if}
        {#each cardsIn(frame, scene) as { face, deck }, order (order)}
          <div
            class={[
              'card',
              { down: !face, wide: face && ['legend', 'amulet', 'calligraphy'].includes(deck) },
            ]}
          >
            <Card
              face={face && {
                picture: face.picture,
                name: face.name,
                color: face.color,
                bleed: face.bleed,
              }}
              {deck}
              order={order + 3}
            />
          </div>
        {/each}
        {#if painting}
          {const { items, amount } = $derived(painting)}
          <div class="painting" style:--shape={paintingOf(items[0]).width / PAINTING_HEIGHT}>
            <Panorama
              kind={items[0]}
              parts={frame.board.panoramas[items[0]]}
              painted={amount}
              marked={amount}
            />
          </div>
        {/if}
      {/if}
      <div class="ribbons">
        {#if bonus && traveler}{@render ribbon(portraitOf(traveler), nameOf(traveler), bonus)}{/if}
        {#if devotion}{@render ribbon(amulets.devotion, nameOf('devotion'), devotion)}{/if}
      </div>
    </div>
  {/key}
  <div class="caption">
    <SeatMark seat={pawn} color={pawnColor(frame.seats, pawn)} size={16} />
    <p>{captionOf(frame, scene)}</p>
    {@render amounts(bonus ? [bonus, ...gains] : gains)}
    <button type="button" aria-label={t('skip-scene')} onclick={skip}>{t('skip')}</button>
  </div>
</div>

<style>
  .vignette {
    --height: var(--scene-height);
    padding: 5px 5px 0;
    border-radius: 6px;
    background: #fffefb;
    box-shadow:
      0 0 0 1px var(--washi-line),
      0 6px 24px #2b1d0a55;
    pointer-events: auto;
    animation: rise 0.2s ease-out;
    --card-name: calc(7px + var(--height) * 0.045);
    --card-margin: 10%;
    --card-back: 0;
    --card-portrait: 100%;
  }
  .print {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 6px;
    height: var(--height);
    padding-right: 3%;
    overflow: hidden;
    border: 1px solid #2b2a33;
  }
  .card {
    position: relative;
    width: calc(var(--height) * 0.62);
  }
  /* Their names are single words, too long for a souvenir's width. */
  .wide {
    width: max(var(--height) * 0.62, var(--card-name) * 8);
    --card-margin: calc(50% - var(--height) * 0.28);
  }
  .down {
    --card-back: calc(var(--height) * 0.8);
    animation: deal 0.4s 0.2s ease-out backwards;
  }
  .passed .card {
    filter: grayscale(0.9);
  }
  .die {
    position: relative;
    width: calc(var(--height) * 0.52);
    margin-right: 4%;
  }
  .ribbons {
    position: absolute;
    top: 4px;
    /* Clear of the traveler's head. */
    left: 20%;
    display: flex;
    gap: 4px;
  }
  .ribbon {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 1px 9px 1px 1px;
    border-radius: 14px;
    background: #fffefb;
    box-shadow: 0 1px 4px #2b1d0a66;
    font: 700 14px var(--mincho);
    animation: deal 0.4s 0.3s ease-out backwards;
  }
  .ribbon > span {
    overflow: hidden;
    border-radius: 50%;
  }
  .painting {
    position: relative;
    width: min(54%, var(--height) * 0.62 * var(--shape));
    padding: 4px;
    background: #fffefb;
    box-shadow: 0 2px 8px #2b1d0a66;
  }
  .caption {
    display: flex;
    align-items: center;
    gap: 9px;
    padding-left: 5px;
  }
  p {
    flex: 1;
    margin: 0;
    font: 700 var(--caption, 17px) / 1.05 var(--mincho);
    min-width: 0;
    overflow-wrap: anywhere;
  }
  button {
    height: 32px;
    padding: 0 8px;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 15px;
    text-decoration: underline;
  }
  @keyframes deal {
    from {
      translate: -40px;
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
    }
  }
</style>
