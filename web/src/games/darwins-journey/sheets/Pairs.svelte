<script lang="ts">
  import Mark from '../art/Mark.svelte';
  import ObjectiveTile from '../board/ObjectiveTile.svelte';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { capital, list, needText, objectiveName, sheetText as text } from '../text';
  import Sheet from './Sheet.svelte';

  const table = useTable();
  const { view, board } = $derived(table);
</script>

<Sheet title={text.pairs} note={view.alfred ? text.soloPairsHelp : text.pairsHelp}>
  <div class="pairs">
    {#each view.pairs as { number, objectives, taken_by: taker } (number)}
      <Thing
        keys="pair:{number}"
        label={text.pair(number)}
        detail={[
          ...objectives.map((id) => capital(objectiveName(id, board))),
          taker !== null && text.takenBy(table.names[taker]),
        ]}
      >
        <div class="pair">
          {#if taker === null}
            {#each objectives as id (id)}
              <div class="tile"><ObjectiveTile {id} /></div>
              <p>{capital(list(board.objectives[id].needs.map(needText)))}</p>
            {/each}
          {:else}
            <p class="taken">
              <Mark seat={taker} {board} size={22} />
              {text.takenBy(table.names[taker])}
            </p>
          {/if}
        </div>
      </Thing>
    {/each}
  </div>
</Sheet>

<style>
  .pairs {
    display: grid;
    flex: 1;
    --tile: 44px;
    grid-auto-rows: 1fr;
    max-height: 340px;
    gap: 7px;
  }
  .pair {
    display: grid;
    grid-template-columns: auto 1fr auto 1fr;
    align-items: center;
    gap: 5px;
    padding: 1px 3px;
    border: 1px solid var(--rule);
    border-radius: 6px;
  }
  .tile {
    width: 62px;
  }
  p {
    align-self: center;
    margin: 1px 0;
    font-size: 12.5px;
    line-height: 12px;
  }
  .taken {
    grid-column: span 4;
    text-align: center;
    font-size: 15px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
