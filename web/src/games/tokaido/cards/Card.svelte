<!-- A card that turns over as it is laid down. With no face it stays on its back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../art/Art.svelte';
  import { colorOf, crest } from '../art/icons';
  import type { Face } from './faces';

  interface Props {
    face: Face | null;
    /** The kind of place whose crest is on its back. */
    deck: string;
    /** Its place in the row, which staggers the turning. */
    order?: number;
    /** Figures along the foot. */
    children?: Snippet;
  }
  let { face, deck, order = 0, children }: Props = $props();
</script>

<span class={['card', { turning: face }]} style:--order={order}>
  {#if face}
    <span class="front" style:--color={face.color}>
      {#if face.kind}<span class="kind">{face.kind}</span>{/if}
      <span class={['picture', { bleed: face.bleed }]}><Art picture={face.picture} /></span>
      <span class="name">{face.name}</span>
      {#if face.gloss}<span class="gloss">{face.gloss}</span>{/if}
      {#if face.effect}<span class="effect">{face.effect}</span>{/if}
      {#if children}<span class="foot">{@render children()}</span>{/if}
    </span>
  {/if}
  <span class="back" style:background-color={colorOf(deck)}>
    <Art picture={crest(deck)} size={44} />
  </span>
</span>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    perspective: 700px;
  }
  .front,
  .back {
    grid-area: 1 / 1;
    border-radius: 9px;
    box-shadow: 0 2px 5px #2b1d0a33;
    backface-visibility: hidden;
  }
  .front {
    display: flex;
    flex-direction: column;
    padding-bottom: 6px;
    overflow: hidden;
    border: 1.5px solid var(--color);
    background: #fffefb;
    line-height: 1.15;
    text-align: center;
    animation: face-up 0.4s calc(var(--order) * 60ms) ease-out backwards;
  }
  .back {
    display: grid;
    place-items: center;
    min-height: var(--card-back, 92px);
    border: 3px solid #fff;
    background-image: repeating-radial-gradient(circle at 50% 50%, #fff0 0 9px, #fff2 10px 11px);
  }
  .back > :global(svg) {
    max-width: 86%;
  }
  .turning .back {
    visibility: hidden;
    animation: face-down 0.4s calc(var(--order) * 60ms) ease-out backwards;
  }
  .kind {
    padding: 2px 0 3px;
    background: var(--color);
    color: #fff;
    font-size: 13px;
    font-weight: 700;
  }
  .picture {
    padding: 5% var(--card-margin, 13%) 2%;
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--color) 13%, #fff) 88%,
      #fff0 90%
    );
  }
  .bleed {
    align-self: center;
    width: var(--card-portrait, 100%);
    max-width: 100%;
    margin-bottom: 5px;
    padding: 0;
    overflow: hidden;
    border-radius: 0 0 6px 6px;
  }
  .name {
    font: 700 var(--card-name, 16px) / 1.2 var(--mincho);
    overflow-wrap: anywhere;
  }
  .gloss {
    display: var(--card-gloss, block);
    color: var(--muted);
    font-size: 13px;
  }
  .effect {
    padding: 4px 7px 0;
    font-size: 14px;
  }
  .foot {
    display: flex;
    justify-content: center;
    gap: 12px;
    margin-top: auto;
    padding-top: 5px;
    font-size: 17px;
  }
  @keyframes face-up {
    from {
      transform: rotateY(-180deg);
    }
  }
  @keyframes face-down {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      transform: rotateY(180deg);
    }
  }
</style>
