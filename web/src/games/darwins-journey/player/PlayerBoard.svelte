<script lang="ts">
  import { target } from '../../../ui/target';
  import Specimen from '../art/Specimen.svelte';
  import { useTable } from '../play/table.svelte';
  import { crewText, objectiveText, playerText as text, specimenName } from '../text';
  import type { Player } from '../types';
  import CrewCard from './CrewCard.svelte';
  import Gear from './Gear.svelte';
  import Objectives from './Objectives.svelte';
  import Purse from './Purse.svelte';
  import Workers from './Workers.svelte';

  let { player }: { player: Player } = $props();

  const table = useTable();
  const { seat } = $derived(player);
  const own = $derived(seat === table.frame.seat);
  const { draft } = $derived(table.view);
  const drafted = $derived(own ? (draft?.kept ?? []) : []);
  const faceDown = $derived(own ? 0 : (draft?.kept_counts[seat] ?? 0));
</script>

<section
  class={{ rival: seat !== table.home.seat }}
  aria-label={text.board(table.names[seat])}
  data-at="board:{seat}"
  style:--seat={table.color(seat)}
>
  <div class="part purse"><Purse {player} {own} /></div>
  <div class="part" data-region>
    <h3 class="dj-title">{text.workers}</h3>
    <Workers {player} {own} />
  </div>
  <div class="part notebook">
    <h3 class="dj-title">{text.specimens}</h3>
    <div class="specimens">
      {#each table.board.museum.flat() as { id } (id)}
        {const done = $derived(player.researched.includes(id))}
        <span
          data-at="noted:{seat}-{id}"
          {@attach target(() => ({ label: specimenName(id), detail: text.researched(done) }))}
        >
          <Specimen {id} faded={!done} />
        </span>
      {/each}
    </div>
  </div>
  <div class="part gear" data-region><Gear {player} {own} /></div>
  <div class="part objectives" data-region>
    <h3 class="dj-title">{objectiveText.title}</h3>
    <Objectives {player} {own} />
  </div>
  <div class="part crew" data-region>
    <h3 class="dj-title">{text.crew}</h3>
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
            {@attach target(() => ({ label: crewText.hidden }))}
          ></span>{/each}
        {#each { length: 3 - drafted.length - faceDown }, index (index)}<span class="vacant"
          ></span>{/each}
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    justify-content: space-between;
    gap: 6px 10px;
    padding: 0 7px 2px;
    border: 3px solid var(--seat);
    border-radius: 9px;
    background: var(--parchment);
    box-shadow:
      inset 0 0 14px #7a5a2855,
      var(--lift);
    scroll-margin: 8px;
  }
  /* Below the fold, and so not drawn until it is scrolled to. */
  .rival {
    content-visibility: auto;
    contain-intrinsic-size: auto 170px;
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
  .gear {
    flex: 0 1 206px;
  }
  .objectives {
    flex: 0 1 392px;
  }
  .crew {
    flex: 0 1 270px;
  }
  .specimens {
    --icon: 33px;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(4, auto);
    align-content: space-evenly;
    gap: 1px;
  }
  .specimens span {
    display: flex;
  }
  .cards {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px;
    min-height: 140px;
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
  @container desk (width < 1040px) {
    section {
      flex-wrap: wrap;
      justify-content: space-evenly;
      padding-bottom: 8px;
    }
  }
  @container desk (width < 600px) {
    section {
      gap: 10px 2px;
      padding-inline: 4px;
    }
    .purse,
    .gear,
    .crew {
      flex-basis: 100%;
    }
    .specimens {
      --icon: 29px;
    }
  }
</style>
