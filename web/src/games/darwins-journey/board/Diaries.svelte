<!-- Everywhere that a worker can go: three open diaries, the small one and the square glasses. -->
<script lang="ts">
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { areaName } from '../text';
  import Crowded from './Crowded.svelte';
  import Page from './Page.svelte';
  import Spot from './Spot.svelte';

  const table = useTable();
  const spotsOf = (area: string) => table.board.spots.filter((spot) => spot.area === area);
  const column = (side: number) => spotsOf('special').filter((_, index) => index % 2 === side);
</script>

{#snippet book(leather: string, left: string, right: string)}
  <div class="book" style:--leather={leather}>
    <Page title={areaName(left)} spots={spotsOf(left)} side="left" />
    <Page title={areaName(right)} spots={spotsOf(right)} side="right" />
  </div>
{/snippet}

<section aria-label={t('section-diaries')} data-guide="diaries">
  <div class="main">
    {@render book('#27493c', 'exploration', 'navigation')}
    {@render book('#6e2420', 'correspondence', 'academy')}
  </div>
  <div class="book special" style:--leather="#3c2a55">
    <Page title={t('special-diary-left')} spots={column(0)} side="left" />
    <Page title={t('special-diary-right')} spots={column(1)} side="right" />
  </div>
  <div class="loose">
    <div class="small">
      <h2 class={['dj-title', { long: t('area-small').length > 12 }]}>{t('area-small')}</h2>
      <Crowded section={spotsOf('small')[0]?.section} />
      {#each spotsOf('small') as spot (spot.id)}<Spot {spot} />{/each}
    </div>
    <div class="squares" role="group" aria-label={t('always-open')}>
      {#each spotsOf('square') as spot (spot.id)}<Spot {spot} />{/each}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 548fr 282fr 146fr;
    gap: 4px;
  }
  .main {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    min-width: 0;
  }
  .book {
    display: grid;
    grid-template-columns: 1fr 1fr;
    min-width: 0;
    padding: 3px 5px 5px;
    border-radius: 7px;
    background: var(--leather);
    box-shadow:
      inset 0 0 0 1px #fff3,
      var(--lift);
  }
  .loose {
    display: grid;
    gap: 4px;
  }
  .small,
  .squares {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: center;
    gap: 0 5px;
    background: var(--parchment);
    box-shadow: var(--lift);
  }
  .small {
    padding: 0 3px;
    border: 3px solid #7a4a22;
    border-radius: 6px;
    background:
      linear-gradient(90deg, transparent 42%, #5b3a1640 50%, transparent 58%), var(--parchment);
  }
  .squares {
    gap: 3px 5px;
    padding: 3px;
    border-radius: 2px;
  }
  h2 {
    grid-column: span 2;
    font-size: 15px;
    font-style: italic;
    line-height: 16px;
  }
  /* Clear of the bookmark. */
  .long {
    padding-right: 14px;
    font-size: 13px;
  }
  @container section (width < 800px) {
    section {
      grid-template-columns: 200fr 150fr;
    }
    .main {
      grid-column: span 2;
    }
  }
</style>
