<script lang="ts">
  import { target } from '../../../ui/target';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import type { Player } from '../types';
  import CrewCard from './CrewCard.svelte';
  import Gear from './Gear.svelte';
  import Notebook from './Notebook.svelte';
  import Objectives from './Objectives.svelte';
  import Purse from './Purse.svelte';
  import Workers from './Workers.svelte';

  let { player, hidden = false }: { player: Player; hidden?: boolean } = $props();

  const table = useTable();
  const { seat } = $derived(player);
  const own = $derived(seat === table.frame.seat);
  const { draft } = $derived(table.view);
  const drafted = $derived(own ? (draft?.kept ?? []) : []);
  const faceDown = $derived(own ? 0 : (draft?.kept_counts[seat] ?? 0));
</script>

<section
  class={{ drawer: table.sight.drawer || table.sight.plan === 'square' }}
  {hidden}
  aria-label={t('board-of', { name: table.names[seat] })}
  data-at="board:{seat}"
  style:--seat={table.color(seat)}
>
  <div class="part purse"><Purse {player} {own} /></div>
  <div class="part workers">
    <h3 class="dj-title">{t('workers')}</h3>
    <Workers {player} {own} />
  </div>
  <div class="part notebook">
    <h3 class="dj-title">{t('specimens')}</h3>
    <Notebook {player} />
  </div>
  <div class="part gear"><Gear {player} {own} /></div>
  <div class="part objectives">
    <h3 class="dj-title">{t('objectives')}</h3>
    <Objectives {player} {own} />
  </div>
  <div class="part crew">
    <h3 class="dj-title">{t('crew')}</h3>
    <div class="cards">
      {#each player.crew as held (held.id)}<CrewCard
          id={held.id}
          keys={own ? `crew:${held.id}` : null}
          {held}
        />{/each}
      {#if !player.crew.length}
        {#each drafted as id (id)}<CrewCard {id} keys={null} />{/each}
        {#each { length: faceDown }, index (index)}<span
            class="back"
            {@attach target(() => ({ label: t('crew-hidden') }))}
          ></span>{/each}
        {#each { length: 3 - drafted.length - faceDown }, index (index)}<span class="vacant"
          ></span>{/each}
      {/if}
    </div>
  </div>
</section>

<style>
  section:not([hidden]) {
    display: flex;
  }
  section {
    justify-content: space-between;
    gap: 6px;
    padding: 0 7px 2px;
    border: 3px solid var(--seat);
    border-radius: 9px;
    background: var(--parchment);
    box-shadow:
      inset 0 0 14px #7a5a2855,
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
  .purse {
    flex: 0 0 130px;
    padding: 3px 0 2px;
  }
  .workers,
  .notebook {
    flex: none;
  }
  .gear {
    flex: 0 1 206px;
  }
  .objectives {
    flex: 0 1 392px;
  }
  .crew {
    flex: 0 1 270px;
  }
  .notebook {
    --specimen: 34px;
  }
  .cards {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px;
    min-height: 136px;
    padding-bottom: 2px;
  }
  .back {
    border: 4px solid #fdf6e2;
    border-radius: 6px;
    background: repeating-linear-gradient(45deg, #27493c 0 5px, #325a4a 0 10px);
    box-shadow: 0 0 0 1px #5b4226;
  }
  .vacant {
    border: 1px dashed #8a6a36;
    border-radius: 6px;
  }
  @container section (width < 1400px) {
    .notebook {
      --specimen: 26px;
    }
    .purse {
      flex-basis: 120px;
    }
    .cards {
      gap: 3px;
    }
  }
  /* Beside the chart, or in a drawer. */
  @container section (width < 1000px) {
    section:not([hidden]) {
      display: grid;
    }
    section {
      --tile: 44px;
      grid-template:
        'purse purse purse' auto
        'workers gear gear' auto
        'objectives objectives objectives' auto
        'crew crew notebook' auto
        / 236px minmax(0, 1fr) auto;
      gap: 2px 1px;
      padding: 2px 3px 1px;
      border-width: 2px;
    }
    h3 {
      display: none;
    }
    .purse {
      grid-area: purse;
      padding: 0;
    }
    .workers {
      grid-area: workers;
    }
    .gear {
      grid-area: gear;
    }
    .objectives {
      grid-area: objectives;
    }
    .crew {
      grid-area: crew;
    }
    .notebook {
      grid-area: notebook;
      padding-left: 3px;
      --specimen: 16px;
    }
    .cards {
      min-height: 64px;
    }
    .drawer {
      --tile: 52px;
      --portrait: block;
      row-gap: 6px;
    }
  }
  /* On a phone the tents and stamps have a line of their own. */
  @container section (width < 400px) {
    section {
      grid-template:
        'purse purse' auto
        'workers notebook' auto
        'gear gear' auto
        'objectives objectives' auto
        'crew crew' auto
        / 236px minmax(0, 1fr);
    }
    .drawer {
      --tile: 48px;
      row-gap: 4px;
    }
    .gear {
      display: grid;
      grid-template: auto auto / 1fr 1fr;
      grid-auto-flow: column;
      column-gap: 8px;
    }
    .notebook {
      --specimen: min(30px, 7cqw);
    }
  }
</style>
