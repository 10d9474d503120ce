<!-- The collection board: side A sorts treasures by kind, side B scores rows and columns. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Coin from '../art/Coin.svelte';
  import { sizeShades } from '../art/palette';
  import Treasure from '../art/Treasure.svelte';
  import { DIAMETERS } from '../layout';
  import { t } from '../messages';
  import { pieceName, sizeName, treasureName } from '../names';
  import type { Board, Size, View } from '../types';
  import type { Controls } from './controls';
  import { arriveInPane, tokenKey } from './motion';

  let { board, view, controls }: { board: Board; view: View; controls: Controls } = $props();

  type Find = View['collection'][number];
  const findAt = (row: number, column: number) =>
    view.collection.find(({ space }) => space?.row === row && space.column === column);
  const width = (size: Size) => `${(94 * DIAMETERS[size]) / DIAMETERS.large}%`;
  const setAside = $derived(view.collection.filter((find) => !find.space));

  function spaceLabel(row: number, column: number, size: Size, find?: Find): string {
    if (!find) return t('space-free', { row, column, size });
    return t('space-filled', { row, column, piece: pieceName(size, find.treasure) });
  }
</script>

{#snippet coin(find: Find)}
  <div class="coin" in:arriveInPane|global={tokenKey(find.recess, find.layer)}>
    <Coin tokenSize={find.size} kind={find.treasure} />
  </div>
{/snippet}

{#snippet score(line: 'row' | 'column', number: number, points: number, full: boolean)}
  <div
    class={['score', { full }]}
    {@attach target(() => ({
      label: t(`line-${line}`, { number, full, points: t('points', { count: points }) }),
    }))}
  >
    <b>{points}</b>
  </div>
{/snippet}

<section class="toko-panel" aria-label={t('cabinet')}>
  {#if board.side === 'a'}
    <div class="shelves">
      {#each board.side_a as { treasure, sizes }, column (treasure)}
        {const found = $derived(view.collection.filter((find) => find.treasure === treasure))}
        <div
          class="shelf"
          {@attach target(() => ({
            label: t('shelf', {
              treasure: capital(treasureName(treasure)),
              found: found.length,
              all: sizes.length,
              sizes: found.map(({ size }) => sizeName(size)),
            }),
            detail: t(`treasure-note-${treasure}`),
          }))}
        >
          {#each sizes as size, row (row)}
            {const find = $derived(findAt(row + 1, column + 1))}
            <div class="socket" style:width={width(size)}>
              {#if find}{@render coin(find)}{:else}<i><Treasure kind={treasure} /></i>{/if}
            </div>
          {/each}
        </div>
      {/each}
      {#if board.mission === 'kablik'}
        <div class="shelf prices">
          {#each board.side_a[0].sizes as size, row (row)}
            {const points = $derived(board.kablik_points[size])}
            <div
              class="socket sized"
              style:width={width(size)}
              style:--size={sizeShades(size).main}
              {@attach target(() => ({
                label: t('size-scores', { size, points: t('points', { count: points }) }),
              }))}
            >
              <b>{points}</b>
            </div>
          {/each}
        </div>
      {/if}
    </div>
  {:else}
    {const { grid, row_points, column_points } = $derived(board.side_b)}
    <div class="grid" style:--columns={column_points.length}>
      {#each grid as sizes, y (y)}
        {#each sizes as size, x (x)}
          {const find = $derived(findAt(y + 1, x + 1))}
          {const placement = $derived(
            view.placements.find((at) => at.row === y + 1 && at.column === x + 1),
          )}
          {const place = $derived(controls.offer(placement?.action))}
          <div
            class={[
              'cell',
              { full: view.full_rows.includes(y + 1) || view.full_columns.includes(x + 1) },
            ]}
            data-guide={place.run && place.action}
            {@attach target(() => ({
              ...place,
              label: spaceLabel(y + 1, x + 1, size, find),
              detail: placement?.points ? t('scores-now', { points: placement.points }) : null,
              barred:
                controls.mine && view.placements.length && !find && !placement
                  ? t('wrong-size')
                  : null,
            }))}
          >
            <div
              class={['socket sized', { 'toko-ring': place.run }]}
              style:width={width(size)}
              style:--size={sizeShades(size).main}
            >
              {#if find}{@render coin(find)}{/if}
            </div>
            <HintBadge hints={controls.hints} action={placement?.action} size={22} />
          </div>
        {/each}
        {@render score('row', y + 1, row_points[y], view.full_rows.includes(y + 1))}
      {/each}
      {#each column_points as points, x (x)}
        {@render score('column', x + 1, points, view.full_columns.includes(x + 1))}
      {/each}
    </div>
  {/if}
  <div class="aside">
    {#each setAside as find (`${find.recess} ${find.layer}`)}
      <div
        class="socket"
        {@attach target(() => ({
          label: t('set-aside', { piece: pieceName(find.size, find.treasure) }),
        }))}
      >
        {@render coin(find)}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    height: 100%;
    padding: 0.35em;
    background:
      repeating-linear-gradient(#0000 0 0.9em, #0000000d 0.9em 1em),
      linear-gradient(#c07b38, #a05e29);
    font-size: calc(1em * var(--roomy, 1));
  }
  .shelves {
    display: flex;
    justify-content: center;
    gap: 0.14em;
  }
  .shelf {
    display: flex;
    flex: 0 1 2em;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    padding: 0.25em 0 0.2em;
    border-radius: 0.45em;
    background: var(--toko-sand);
    box-shadow:
      inset 0 0.18em 0 #7a4a2255,
      0 0 0 0.05em #6b3d1b;
  }
  .socket {
    position: relative;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #e2cb98;
  }
  .coin,
  i {
    position: absolute;
    inset: 0;
  }
  .coin {
    z-index: 9;
  }
  i {
    inset: 12%;
    opacity: 0.36;
    filter: grayscale(1) sepia(0.8);
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(32px, 2.3em)) auto;
    place-content: center;
    gap: 0.12em;
  }
  .cell {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 0.4em;
    background: var(--toko-sand);
    box-shadow:
      inset 0 0.14em 0 #7a4a2255,
      0 0 0 0.05em #6b3d1b;
    transition: background 0.4s;
  }
  .cell.full {
    background: #b6ec8f;
  }
  .sized {
    background: #fffdf5;
    box-shadow: inset 0 0 0 0.15em var(--size);
  }
  .sized.toko-ring {
    z-index: 1;
    background: var(--toko-ring);
  }
  .prices {
    background: none;
    box-shadow: none;
  }
  .prices .socket {
    display: grid;
    place-items: center;
    min-height: 0;
    line-height: 0;
  }
  .score {
    display: grid;
    place-self: center;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    margin: 0.1em;
    border: 0.08em solid var(--toko-ink);
    border-radius: 0.4em;
    background: var(--toko-cream);
    transition: all 0.4s;
  }
  .score.full {
    border-radius: 50%;
    background: var(--toko-go);
    color: #fff;
    scale: 1.12;
  }
  b {
    font-size: 0.9em;
    font-weight: 600;
  }
  .aside {
    position: absolute;
    right: -0.3em;
    bottom: -0.1em;
    display: flex;
    flex-direction: row-reverse;
  }
  .aside .socket {
    width: 1.5em;
    margin-left: -1.1em;
  }
</style>
