<!-- The two stacks of objectives, and the tiles on offer below them. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { needLine } from '../text';
  import ObjectiveTile from './ObjectiveTile.svelte';

  const table = useTable();
  const { view, board } = $derived(table);
  const have = $derived(table.frame.seat === null ? undefined : table.home.counts);
</script>

<section aria-label={t('objectives')} data-guide="display" data-at="display">
  <h2 class="dj-title">{t('objectives')}</h2>
  {#each ['silver', 'gold'] as const as metal (metal)}
    <div class="column">
      <div
        class="deck {metal}"
        {@attach target(() => ({
          label: t('objective-stack', { metal, count: view.objective_decks[metal] }),
          detail: t('objectives-refresh'),
        }))}
      >
        <Icon name="objective" size={26} />{view.objective_decks[metal]}
      </div>
      {#each view.display.filter((id) => board.objectives[id].metal === metal) as id (id)}
        <Thing
          keys="offer:{id}"
          label={t('objective-tile', { metal })}
          detail={board.objectives[id].needs.map((need) => needLine(need, have?.[need.what]))}
        >
          <ObjectiveTile {id} {have} />
        </Thing>
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / 1fr 1fr;
    gap: 4px 0;
  }
  h2 {
    grid-column: span 2;
    color: var(--cream);
  }
  .column {
    display: grid;
    grid-template: 44px 54px 54px / minmax(0, 1fr);
    align-content: space-evenly;
    gap: 6px;
    padding: 3px;
    background: url('../art/paper.svg') #2c4a3a;
    box-shadow:
      inset 0 0 8px #0008,
      var(--lift);
    border: 2px solid #8a6a2c;
  }
  .column:first-of-type {
    border-right: 0;
    border-radius: 6px 0 0 6px;
  }
  .column:last-of-type {
    border-left: 0;
    border-radius: 0 6px 6px 0;
  }
  .deck {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    height: 38px;
    border-radius: 3px;
    background: #b9c0c5;
    font-size: 16px;
    font-weight: 700;
    box-shadow:
      inset 0 0 0 1px #fff8,
      0 2px #555c61,
      0 4px #a4abb0,
      0 6px #40464a;
  }
  .gold {
    border-radius: 13px;
    background: #dcae3a;
    box-shadow:
      inset 0 0 0 1px #fff8,
      0 2px #6d5010,
      0 4px #c79a2c,
      0 6px #5d430c;
  }
  @container section (width < 400px) {
    section {
      grid-template: auto 1fr 1fr / 1fr;
      gap: 0;
    }
    h2 {
      grid-column: auto;
    }
    .column:nth-of-type(n) {
      grid-template: 54px / repeat(3, 80px);
      align-items: center;
      justify-content: space-evenly;
      padding-block: 6px;
      border: 0;
      border-radius: 0;
      box-shadow: none;
    }
  }
</style>
