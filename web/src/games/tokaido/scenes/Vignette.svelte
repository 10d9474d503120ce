<!-- A traveler at a stop, with what they have just taken. The log says the same in words. -->
<script lang="ts">
  import Amount from '../Amount.svelte';
  import { PAINTING_HEIGHT, paintingOf } from '../art/panoramas';
  import Card from '../cards/Card.svelte';
  import { encounterFace, mealFace, souvenirFace } from '../cards/faces';
  import Panorama from '../cards/Panorama.svelte';
  import { pawnColor, pawnName } from '../table';
  import { text } from '../text';
  import type { Frame, Gained } from '../types';
  import { itemOf, total, type Scene } from './happenings';
  import Print from './Print.svelte';
  import Unveiling from './Unveiling.svelte';

  let { frame, scene, skip }: { frame: Frame; scene: Scene; skip: () => void } = $props();

  const { pawn, kind, gains, finished } = $derived(scene);
  const points = $derived(total(gains, 'points'));
  const coins = $derived(total(gains, 'coins'));
  const first = $derived(Boolean(itemOf(gains, 'achievement')));
  const painting = $derived(gains.find(({ what }) => what === 'panorama'));
  const caption = $derived(
    finished
      ? text.scenes.finished(finished, first)
      : gains.length
        ? text.scenes.gained(gains[0], frame.board)
        : text.scenes.arrived(kind),
  );

  function cardsOf({ what, items }: Gained) {
    if (what === 'meal') return [{ face: mealFace(items[0]), deck: 'inn' }];
    if (what === 'encounter' && kind !== 'encounter')
      return [{ face: encounterFace(frame.board, items[0]), deck: 'encounter' }];
    const bought = what === 'souvenirs' || what === 'free_souvenir' ? items : [];
    return bought.map((id) => ({ face: souvenirFace(frame.board, id), deck: 'village' }));
  }
</script>

<div class="vignette" data-scene={kind}>
  <div class="print" aria-hidden="true" onclick={skip}>
    {#if finished}
      <Unveiling {frame} {pawn} kind={finished} {first} />
    {:else}
      <Print
        {frame}
        {pawn}
        {kind}
        stranger={itemOf(gains, 'encounter')}
        dish={itemOf(gains, 'meal')}
        acted
      />
      {#each gains.flatMap(cardsOf) as { face, deck }, order (order)}
        {const { picture, name, color, bleed } = $derived(face)}
        <div class="card">
          <Card face={{ picture, name, color, bleed }} {deck} order={order + 3} />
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
  </div>
  <div class="caption">
    <p>
      <b style:color={pawnColor(frame.seats, pawn)}>{pawnName(frame.seats, pawn)}</b>
      {caption}
    </p>
    {#if coins}<Amount of="coins" count={Math.abs(coins)} sign={coins > 0 ? '+' : '−'} />{/if}
    {#if points}<Amount of="points" count={points} sign="+" />{/if}
    <button type="button" aria-label={text.scenes.skipScene} onclick={skip}>{text.skip}</button>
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
    overflow: hidden;
    font: 700 var(--caption, 17px) / 1.3 var(--mincho);
    text-overflow: ellipsis;
    white-space: nowrap;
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
  @keyframes rise {
    from {
      opacity: 0;
    }
  }
</style>
