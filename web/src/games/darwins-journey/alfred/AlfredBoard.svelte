<script lang="ts">
  import { target } from '../../../ui/target';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Gear from '../player/Gear.svelte';
  import Notebook from '../player/Notebook.svelte';
  import Purse from '../player/Purse.svelte';
  import type { Alfred, AlfredBoard } from '../types';
  import Card from './Card.svelte';
  import Deck from './Deck.svelte';
  import Loop from './Loop.svelte';
  import Rows from './Rows.svelte';

  let { alfred, printed }: { alfred: Alfred; printed: AlfredBoard } = $props();

  const table = useTable();
</script>

<section
  aria-label={t('board-of', { name: t('alfred') })}
  data-at="board:{alfred.seat}"
  style:--seat={table.color(alfred.seat)}
>
  <div
    class="portrait"
    {@attach target(() => ({
      label: t('alfred-level', { level: t(`level-${alfred.level}`) }),
      detail: t('alfred-about'),
    }))}
  >
    <Portrait level={alfred.level} />
  </div>
  <div class="part purse"><Purse player={alfred} own={false} /></div>
  <div class="part rows">
    <h3 class="dj-title">{t('workers')}</h3>
    <Rows {alfred} {printed} />
  </div>
  <div class="part notebook">
    <h3 class="dj-title">{t('specimens')}</h3>
    <Notebook player={alfred} />
  </div>
  <div class="part gear"><Gear player={alfred} own={false} /></div>
  <div class="part loop" data-at="alfred:loop" data-guide="alfred-loop">
    <h3 class="dj-title">{t('score-bonus')}</h3>
    <Loop {alfred} {printed} />
  </div>
  <div class="part deck"><Deck {alfred} {printed} /></div>
  <button
    type="button"
    class="dj-button"
    aria-label={t('last-turn')}
    disabled={!alfred.card || table.telling.beat !== undefined}
    onclick={() => (table.recapOpen = true)}
  >
    {t('last-turn-brief')}
  </button>
  <div class="card" data-at="alfred:card" data-guide="alfred-card"><Card {alfred} {printed} /></div>
</section>

<style>
  section {
    --gear: minmax(160px, 200px);
    --loop: minmax(230px, 300px);
    --deck: minmax(100px, 140px);
    display: grid;
    grid-template:
      'portrait purse rows notebook gear loop deck card' 1fr
      'portrait purse rows notebook gear loop recap card' auto
      / max-content 126px max-content max-content var(--gear) var(--loop) var(--deck) max-content;
    justify-content: space-between;
    gap: 4px 6px;
    padding: 0 7px 3px;
    border: 3px solid var(--seat);
    border-radius: 9px;
    background: url('../art/paper.svg') #ebe6d2;
    box-shadow:
      inset 0 0 14px #3a475055,
      var(--lift);
  }
  .part {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  h3 {
    font-size: 15px;
    font-style: italic;
    line-height: 16px;
  }
  .portrait {
    --portrait-height: 124px;
    display: grid;
    grid-area: portrait;
    place-content: center;
  }
  .purse {
    grid-area: purse;
    padding-top: 3px;
  }
  .rows {
    grid-area: rows;
  }
  .notebook {
    --specimen: 30px;
    grid-area: notebook;
  }
  .gear {
    grid-area: gear;
  }
  .loop {
    grid-area: loop;
  }
  .deck {
    --across: 4;
    grid-area: deck;
    justify-content: center;
  }
  button {
    white-space: normal;
    grid-area: recap;
    justify-content: center;
    padding: 0 2px;
    font-size: 14px;
  }
  button:disabled {
    visibility: hidden;
  }
  .card {
    display: flex;
    grid-area: card;
    margin-top: 4px;
    border-radius: 7px;
  }
  @container section (width < 1400px) {
    .portrait {
      --portrait-height: 84px;
    }
    .notebook {
      --specimen: 23px;
    }
  }
  /* Beside the chart, or in a drawer. */
  @container section (width < 1000px) {
    section {
      grid-template:
        'portrait purse purse purse' auto
        'rows rows gear gear' auto
        'loop loop card notebook' 1fr
        'deck deck card recap' auto
        / 34px minmax(0, 1fr) auto 64px;
      gap: 2px 3px;
      padding: 2px 3px 3px;
      border-width: 2px;
    }
    h3 {
      display: none;
    }
    .portrait {
      --portrait-height: 38px;
    }
    .purse {
      padding: 0;
      justify-content: center;
    }
    .notebook {
      --specimen: 16px;
    }
    .deck {
      --across: 8;
    }
    .card {
      margin: 0;
    }
  }
  /* An upright tablet. */
  @container section (640px <= width < 1000px) {
    section {
      grid-template:
        'portrait purse purse purse' auto
        'portrait rows gear card' auto
        'loop loop notebook deck' 130px
        'loop loop notebook recap' 36px
        / auto max-content minmax(0, 1fr) 130px;
      align-content: space-evenly;
      gap: 8px 12px;
      padding-inline: 10px;
    }
    .portrait {
      --portrait-height: 130px;
    }
    .notebook {
      --specimen: 38px;
    }
    .deck {
      --across: 4;
    }
    .card {
      justify-self: center;
    }
  }
  @container section (width < 400px) {
    section {
      grid-template:
        'portrait purse purse' auto
        'rows rows card' auto
        'deck deck recap' auto
        'loop loop notebook' minmax(142px, 1fr)
        'gear gear gear' auto
        / 34px minmax(0, 1fr) 108px;
      gap: 5px 6px;
    }
    .notebook {
      --specimen: 26px;
    }
    .loop {
      justify-content: center;
    }
    .gear {
      display: grid;
      grid-template: auto auto / 1fr 1fr;
      grid-auto-flow: column;
      column-gap: 8px;
    }
  }
</style>
