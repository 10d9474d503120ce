<script lang="ts">
  import { capital } from '../../../i18n/format';
  import Mark from '../art/Mark.svelte';
  import ObjectiveTile from '../board/ObjectiveTile.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { needsText, objectiveName } from '../text';
  import Sheet from './Sheet.svelte';

  const table = useTable();
  const { view, board } = $derived(table);
</script>

<Sheet title={t('pairs-title')} note={t(view.alfred ? 'pairs-help-solo' : 'pairs-help')}>
  <div class="pairs">
    {#each view.pairs as { number, objectives, taken_by: taker } (number)}
      <Thing
        keys="pair:{number}"
        label={t('pair', { number })}
        detail={[
          ...objectives.map((id) => capital(objectiveName(id, board))),
          taker !== null && t('taken-by', { name: table.names[taker] }),
        ]}
      >
        <div class="pair">
          {#if taker === null}
            {#each objectives as id (id)}
              <div class="tile"><ObjectiveTile {id} /></div>
              <p>{capital(needsText(board.objectives[id].needs))}</p>
            {/each}
          {:else}
            <p class="taken">
              <Mark seat={taker} {board} size={22} />
              {t('taken-by', { name: table.names[taker] })}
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
