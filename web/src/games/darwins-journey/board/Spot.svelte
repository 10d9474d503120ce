<!-- A magnifying glass in a diary: its action, its needs, its lens and whoever stands on it. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import Mark from '../art/Mark.svelte';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import Seals from '../art/Seals.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import {
    captions,
    coinsText,
    effectsHelp,
    effectsText,
    sealsText,
    sentences,
    spotName,
    workerMark,
  } from '../text';
  import type { Spot } from '../types';

  let { spot }: { spot: Spot } = $props();

  const table = useTable();
  const now = $derived(table.view.spots[spot.id]);
  const { needs, effects } = $derived(now.tile ? table.board.specials[now.tile] : spot);
  const upright = $derived(spot.area === 'small' || spot.area === 'square');
  const icons = $derived(
    effects.flatMap((effect) => [
      ...(effect.options ?? [effect]),
      ...(effect.then && effect.then.kind !== effect.kind ? [effect] : []),
      ...(effect.price_knowledge ? [effect] : []),
    ]).length,
  );
  const named = $derived(
    spot.id === 'turn-order' && table.board.alfred ? undefined : t.find(`square-${spot.id}`),
  );
  const caption = $derived(named ?? captions(effects).join('\n'));
  const detail = $derived([
    capital(effectsText(effects)),
    ...effectsHelp(effects),
    sentences(
      needs.length ? t('needs-seals', { seals: sealsText(needs) }) : t('needs-no-seals'),
      t(`glass-${spot.glass}`),
    ),
    now.locked && t('locked', { coins: spot.unlock_cost ?? 0 }),
    now.lens !== null &&
      t('lens-owner', { name: table.names[now.lens], fee: coinsText(table.board.lens_fee) }),
    now.workers.length > 0 &&
      t('here', {
        names: now.workers.map(({ seat, worker }) =>
          t('worker-of', {
            name: table.names[seat],
            worker: workerMark(seat, worker, table.board),
          }),
        ),
      }),
  ]);
</script>

<Thing keys="spot:{spot.id}" label={capital(spotName(spot.id))} {detail} tag="above">
  <div class={['spot', { upright, tile: now.tile }]}>
    <div
      class={[`glass ${spot.glass}`, { locked: now.locked, owned: now.lens !== null }]}
      style:--rim={now.lens === null ? null : table.color(now.lens)}
    >
      <span class="pane" style:--wrap={icons > 2 ? 'wrap' : 'nowrap'}>
        <Effects {effects} size={[28, 28, 19][icons] ?? 16} />
      </span>
      {#if now.locked}
        <span class="fitting">
          <Icon name="lock" size={17} /><Icon
            name="coin"
            figure={spot.unlock_cost}
            size={17}
            cost
          />
        </span>
      {:else if now.lens !== null}
        <span class="fitting">
          <Mark seat={now.lens} board={table.board} size={16} outline="#fff" />
        </span>
      {/if}
    </div>
    <div class="notes">
      <Seals seals={needs} />
      <span class={['caption', { long: caption.length > 9 }]}>{caption}</span>
    </div>
    <div class="workers">
      {#each now.workers as { seat, worker } (`${seat}-${worker}`)}
        <span>
          <span data-at="placed:{seat}-{worker}"><Piece kind="worker" {seat} size={27} /></span>
        </span>
      {/each}
    </div>
  </div>
</Thing>

<style>
  .spot {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    min-height: calc(var(--glass) + 4px);
    padding-left: 1px;
  }
  .tile {
    border-radius: 4px;
    background: #fff9e890;
    box-shadow:
      0 0 0 1px #a88c58,
      0 1px 2px #0005;
  }
  .glass {
    --rim: #c79a36;
    position: relative;
    flex: none;
    width: var(--glass);
    height: var(--glass);
    border-radius: 50%;
  }
  .pane {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    border: 3px solid var(--rim);
    border-radius: inherit;
    background: radial-gradient(circle at 32% 26%, #fff, #f1f5e8 45%, #cfe0d8);
    box-shadow:
      0 0 0 1px #4a3416,
      inset 0 0 0 1px #4a341680,
      1px 2px 3px #0005;
  }
  .glass:not(.lens)::before {
    content: '';
    position: absolute;
    right: -7px;
    bottom: 1px;
    width: 20px;
    height: 7px;
    border-radius: 3px;
    background: linear-gradient(#96592b, #3f2210);
    rotate: 42deg;
  }
  .square {
    width: calc(var(--glass) + 8px);
    height: calc(var(--glass) - 7px);
    border-radius: 6px;
  }
  .lens:not(.owned) {
    --rim: #b4b8b8;
  }
  .owned .pane {
    border-width: 4px;
  }
  .locked .pane {
    border: 1.5px dashed #77623f;
    background: #d9c9a270;
    box-shadow: none;
  }
  .locked .pane > :global(*) {
    opacity: 0.72;
  }
  .fitting {
    position: absolute;
    bottom: -3px;
    left: -3px;
    display: flex;
  }
  .owned .fitting {
    inset: -2px -2px auto auto;
  }
  .notes {
    --icon: calc(var(--glass) / 3 + 0.5px);
    display: grid;
    gap: 1px;
    min-width: 0;
    margin-top: 4px;
  }
  .caption {
    color: var(--faint);
    font-size: 13px;
    font-weight: 600;
    line-height: 12px;
    white-space: pre-line;
  }
  .workers {
    position: absolute;
    top: -5px;
    left: -6px;
    display: flex;
    width: 48px;
    pointer-events: none;
  }
  .workers > span {
    flex: 0 1 15px;
    min-width: 0;
  }
  .workers span span {
    display: inline-block;
  }
  .upright {
    flex-direction: column;
    justify-content: center;
    gap: 1px;
    min-height: calc(var(--glass) + 9px);
    padding: 0;
  }
  .upright .notes {
    margin: 0;
  }
  .upright .long {
    font-size: 11px;
    letter-spacing: -0.02em;
  }
  .upright .round {
    width: calc(var(--glass) - 4px);
    height: calc(var(--glass) - 4px);
  }
  .upright .workers {
    left: 0;
    width: 62px;
  }
  /* A narrow page has the caption under the glass. */
  @container section (width < 480px) {
    .spot:not(.upright) {
      display: grid;
      grid-template-columns: auto 1fr;
      align-content: center;
      gap: 0 1px;
      padding: 1px 2px;
    }
    .glass {
      --glass: 41px;
    }
    .fitting {
      bottom: 1px;
    }
    .spot:not(.upright) .notes {
      --wrap: wrap;
      --icon: 16px;
      display: contents;
    }
    .caption {
      grid-column: span 2;
      color: var(--ink);
      text-align: center;
    }
  }
</style>
