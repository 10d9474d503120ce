<!-- A player's workers, each with its row of seals. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { sealName, sealSlotLines } from '../text';
  import type { Player } from '../types';
  import Pawn from './Pawn.svelte';

  let { player, own }: { player: Player; own: boolean } = $props();

  const table = useTable();
  const { board } = $derived(table);
  // The two workers who never learn share the first line.
  const workers = $derived(
    [...player.workers].sort((a, b) => +(a.capacity > 1) - +(b.capacity > 1)),
  );
</script>

<div class="workers" data-at="workers:{player.seat}" data-guide={own ? 'workers' : null}>
  {#each workers as worker (worker.number)}
    <div class={['row', { short: worker.capacity <= 1 }]}>
      <Pawn {worker} seat={player.seat} {own} />
      {#each { length: worker.capacity }, index (index)}
        {const seal = $derived(worker.seals[index])}
        {const place = $derived(index + 1)}
        {#if seal}
          <span
            class="slot"
            data-at="learnt:{player.seat}-{worker.number}-{place}"
            {@attach target(() => ({ label: sealName(seal) }))}
          >
            <Icon name="seal-{seal}" size={31} />
          </span>
        {:else}
          <Thing
            keys={own && index === worker.seals.length ? `row:${worker.number}` : null}
            label={t('seal-slot', { worker: worker.number, slot: place })}
            detail={sealSlotLines(board, place)}
            round={16}
          >
            <span class="slot empty">
              {#if board.seal_costs[index]}<Icon
                  name="coin"
                  figure={board.seal_costs[index]}
                  size={16}
                  cost
                />{/if}
            </span>
          </Thing>
        {/if}
      {/each}
    </div>
  {/each}
  <div class="honours">
    {#each board.seal_costs.keys() as index (index)}
      {const place = $derived(index + 1)}
      {const points = $derived(board.scoring.seal_points[place])}
      {const medal = $derived(
        place === board.gold_seals ? 'gold' : place === board.silver_seals && 'silver',
      )}
      {#if medal || points}
        <span
          style:grid-column={place}
          {@attach target(() => ({
            label: t('nth-seal', { number: place }),
            detail: sealSlotLines(board, place),
          }))}
        >
          {#if medal}<Icon name={medal} size={16} />{/if}
          {#if points}<Icon name="vp" figure={points} size={18} />{/if}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .workers {
    position: relative;
    flex: 1;
    align-content: space-around;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 8px;
  }
  .row {
    display: flex;
    grid-column: span 2;
    align-items: center;
    gap: 1px;
    height: 32px;
  }
  .short {
    grid-column: auto;
  }
  .slot {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
  }
  .empty {
    border-radius: 50%;
    background: radial-gradient(circle, #8a6a3626 12px, #8a6a3699 12.5px 13px, transparent 14px);
  }
  .honours {
    position: absolute;
    top: 15px;
    left: 37px;
    display: grid;
    grid-auto-columns: 33px;
    pointer-events: none;
  }
  .honours span {
    pointer-events: auto;
    display: flex;
    align-items: center;
    justify-content: center;
  }
</style>
