<!-- Whose mission it is, the cards collected and still to come, and how near the trophy is. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import CardFace from '../art/CardFace.svelte';
  import Glyph from '../art/Glyph.svelte';
  import LevelMark from '../art/LevelMark.svelte';
  import { levelShades } from '../art/palette';
  import Scholar from '../art/Scholar.svelte';
  import { t } from '../messages';
  import { anyOf } from '../names';
  import type { Board, View } from '../types';
  import Meter from './Meter.svelte';
  import { arrive, cardKey } from './motion';

  let { board, view }: { board: Board; view: View } = $props();

  const collected = $derived(
    view.collected_cards.flatMap((id) => board.cards.filter((card) => card.id === id)),
  );
  const toCome = $derived(board.cards.filter(({ id }) => !view.collected_cards.includes(id)));
  const scholar = $derived(t(`scholar-name-${board.mission}`));
  const level = $derived(t(`level-name-${board.level}`));
</script>

<section class="toko-panel" aria-label={t('mission')}>
  <div
    class="who"
    {@attach target(() => ({
      label: `${scholar} (${level})`,
      detail: [t(`mission-wish-${board.mission}`), t(`scholar-note-${board.mission}`)],
    }))}
  >
    <span class="portrait"><Scholar mission={board.mission} /></span>
    <b>{t(`mission-name-${board.mission}`)}</b>
    <span class="level">
      <i><LevelMark level={board.level} /></i><small>{level}</small>
    </span>
  </div>
  <div class="meter"><Meter {view} /></div>
  <div
    class="cards"
    data-guide="goal"
    role="group"
    aria-label={t('cards-collected', { collected: collected.length, cards: board.cards.length })}
  >
    {#each collected as { id, treasures } (id)}
      <div
        class="card"
        in:arrive={cardKey(id)}
        {@attach target(() => ({ label: t('card-collected', { treasures: anyOf(treasures) }) }))}
      >
        <CardFace {treasures} edge={levelShades(board.level).main} />
        <i class="tick"><Glyph sign="tick" /></i>
      </div>
    {/each}
    {#each toCome as { id, treasures } (id)}
      <div
        class="card to-come"
        {@attach target(() => ({ label: t('card-to-find', { treasures: anyOf(treasures) }) }))}
      >
        <CardFace {treasures} edge="#e6d5ae" />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-content: space-evenly;
    align-items: center;
    gap: 0.3em 0.7em;
    height: 100%;
    padding: 0.35em 0.5em 0.45em;
  }
  b {
    font-weight: 600;
  }
  .who {
    display: grid;
    grid-template: auto auto / 2.6em auto;
    align-items: center;
    gap: 0 0.4em;
  }
  .portrait {
    grid-row: span 2;
  }
  .who b {
    align-self: end;
    font-size: 1.15em;
  }
  .level {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .level i {
    width: 1.1em;
  }
  small {
    color: var(--toko-soft);
    font-size: 0.8em;
    font-weight: 500;
  }
  .meter {
    flex: 1 0 8.8em;
  }
  .cards {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: repeat(auto-fit, minmax(1.7em, 1fr));
    justify-items: center;
    gap: 0.2em;
  }
  .card {
    position: relative;
    width: 100%;
    max-width: 2.1em;
  }
  .card:not(.to-come) {
    z-index: 9;
  }
  .to-come {
    opacity: 0.42;
    scale: 0.92;
  }
  .tick {
    position: absolute;
    right: -8%;
    bottom: -6%;
    width: 46%;
  }
</style>
