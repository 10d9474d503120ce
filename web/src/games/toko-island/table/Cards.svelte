<!-- The stern: the pile, the card on top of it, and the extra card beside it. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import CardFace from '../art/CardFace.svelte';
  import Glyph from '../art/Glyph.svelte';
  import { levelShades } from '../art/palette';
  import Scholar from '../art/Scholar.svelte';
  import { range } from '../art/shapes';
  import { t } from '../messages';
  import { anyOf, treasureName } from '../names';
  import type { Board, View } from '../types';
  import type { Controls } from './controls';
  import { cardKey, flip, leave } from './motion';

  let { board, view, controls }: { board: Board; view: View; controls: Controls } = $props();

  const shades = $derived(levelShades(board.level));
  const wide = $derived(view.cards.some((card) => card.slot === 'extra'));
</script>

<div class={['cards', { wide }]} data-guide="card" aria-live="polite">
  {#each range(Math.min(3, view.deck.length)) as depth (depth)}
    <div class="back" style:background={shades.main} style:rotate="{[2.5, -3, 0][depth]}deg">
      <i><Scholar mission={board.mission} /></i>
    </div>
  {/each}
  {#each view.cards as card (card.id)}
    {const serve = $derived(controls.offer(card.serve_action))}
    {const moveOn = $derived(controls.offer(card.move_on_action))}
    {const wanted = $derived(card.treasures.filter((treasure) => !card.found.includes(treasure)))}
    <div class="card {card.slot}" in:flip={{ delay: 150 }} out:leave={cardKey(card.id)}>
      <div
        class={['face', { 'toko-ring': serve.run }]}
        data-guide={serve.run && serve.action}
        data-uncovered
        {@attach target(() => ({
          ...serve,
          label: t('card-wanted', { treasures: anyOf(wanted) }),
          detail: [
            card.found.length ? t('card-found', { treasures: card.found.map(treasureName) }) : '',
            serve.run
              ? t('serve-detail')
              : card.slot === 'pile'
                ? t('pile', { count: view.deck.length })
                : '',
          ],
        }))}
      >
        <CardFace treasures={card.treasures} found={card.found} edge={shades.main} {wide} />
        <HintBadge hints={controls.hints} action={card.serve_action} />
      </div>
      {#if moveOn.run}
        <div
          class="move-on"
          data-guide={card.move_on_action}
          {@attach target(() => ({
            ...moveOn,
            label: t('collect-card'),
            detail: t('collect-card-detail'),
          }))}
        >
          <Glyph sign="next" />
          <HintBadge hints={controls.hints} action={card.move_on_action} size={22} />
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .cards {
    position: relative;
    display: grid;
    grid-template-rows: 7.24em;
    gap: 0.25em;
  }
  .wide {
    grid-template-rows: 4.28em 4.28em;
  }
  .back,
  .card {
    position: relative;
    grid-area: 1 / 1;
  }
  .extra {
    grid-row: 2;
  }
  .back i {
    width: 3em;
  }
  .back {
    display: grid;
    place-items: center;
    outline: 0.1em dashed #fff9;
    outline-offset: -0.45em;
    border: 0.1em solid var(--toko-ink);
    border-radius: 0.5em;
    translate: 0 0.14em;
  }
  .face {
    position: relative;
    border-radius: 0.5em;
  }
  .move-on {
    position: absolute;
    right: -0.15em;
    bottom: -1.1em;
    z-index: 3;
    width: 2.3em;
    padding: 0.3em;
    border: 0.1em solid var(--toko-ink);
    border-radius: 50%;
    background: var(--toko-go);
    box-shadow: 0 0 0 0.14em var(--toko-ring);
  }
  .wide .move-on {
    inset: -1em auto auto -0.8em;
    width: 2.05em;
  }
  .wide .extra .move-on {
    inset: auto auto -1em -0.8em;
  }
</style>
