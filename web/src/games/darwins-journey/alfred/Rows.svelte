<!-- Alfred's workers, each with its row of seals and that row's bracket. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { effectsText, rowName, sealName, sealsText, spotName } from '../text';
  import type { Alfred, AlfredBoard } from '../types';

  let { alfred, printed }: { alfred: Alfred; printed: AlfredBoard } = $props();

  const table = useTable();
  const { seat } = $derived(alfred);
</script>

<div
  class="rows"
  role="group"
  aria-label={t('rows')}
  data-at="alfred:rows"
  data-guide="alfred-rows"
>
  {#each alfred.workers as { number, seals, spot } (number)}
    {const resting = $derived(alfred.resting.includes(number))}
    <div class="row">
      <span
        class={['pawn', { away: spot }]}
        data-at="home:{seat}-{number}"
        {@attach target(() => ({
          label: t('worker', { worker: rowName(number), seals: sealsText(seals) }),
          detail: spot
            ? t('worker-away', { spot: spotName(spot) })
            : resting
              ? t('row-resting')
              : null,
        }))}
      >
        <b>{rowName(number)}</b>
        {#if resting}<Icon name="rest" size={27} />{:else}<Piece
            kind="worker"
            {seat}
            size={29}
          />{/if}
      </span>
      {#each { length: printed.row_size }, index (index)}
        {const seal = $derived(seals[index])}
        {const place = $derived(index + 1)}
        {const bracket = $derived(place === printed.rows[number - 1].bracket)}
        {const effects = $derived(printed.seal_rewards[index] ?? [])}
        {const points = $derived(table.board.scoring.seal_points[place])}
        <span
          class={['slot', { empty: !seal, bracket }]}
          data-at="learnt:{seat}-{number}-{place}"
          {@attach target(() => ({
            label: seal
              ? index
                ? sealName(seal)
                : t('row-lead', { seal: t('seal', { colour: seal }) })
              : t('row-slot', { row: rowName(number), slot: place }),
            detail: [
              effects.length && !seal ? t('row-slot-reward', { reward: effectsText(effects) }) : '',
              points ? t('row-scores', { seals: place, points }) : '',
              bracket ? t('row-bracket') : '',
            ],
          }))}
        >
          {#if seal}<Icon name="seal-{seal}" size={30} />
          {:else if effects.length}<Effects {effects} size={17} />
          {:else if points}<Icon name="vp" figure={points} size={17} />{/if}
        </span>
      {/each}
    </div>
  {/each}
</div>

<style>
  .rows {
    display: grid;
    flex: 1;
    align-content: space-around;
  }
  .row {
    display: grid;
    grid-template-columns: 42px;
    grid-auto-columns: minmax(0, 32px);
    grid-auto-flow: column;
    height: 32px;
  }
  .pawn {
    display: flex;
    align-items: center;
    border-radius: 7px;
  }
  b {
    width: 11px;
    font-size: 15px;
  }
  .away > :global(svg) {
    opacity: 0.22;
  }
  .slot {
    position: relative;
    display: grid;
    place-items: center;
  }
  .empty {
    background: radial-gradient(circle, #8a6a3626 12px, #8a6a3699 12.5px 13px, transparent 14px);
  }
  .bracket::after {
    content: '';
    position: absolute;
    inset: 1px -1px 1px auto;
    width: 7px;
    border: 2px solid var(--ink);
    border-left: 0;
  }
</style>
