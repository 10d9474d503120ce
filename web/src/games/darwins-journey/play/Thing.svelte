<!-- Anything on the table that may be chosen: it glows, shows its price and explains itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { spoken } from './spoken';
  import { type About, type Pointer, useTable } from './table.svelte';

  interface Props extends About {
    keys: string | string[] | null;
    /** The corner radius of its glow. */
    round?: number;
    /** Its name as a place that pieces fly to and from, if not its first key. */
    at?: string;
    /** Where the price tag hangs. */
    tag?: 'below' | 'above' | 'beside' | 'over';
    children: Snippet<[Pointer]>;
  }
  let { keys, label, detail, printed, round = 6, at, tag = 'below', children }: Props = $props();

  const table = useTable();
  const pointer = $derived(table.point(keys, { label, detail, printed }));
  const option = $derived(pointer.glows ? pointer.option : undefined);
  const hinted = $derived(table.hints.some(({ action }) => pointer.actions.includes(action)));
</script>

<div
  class={['thing', { wasted: option?.wasted, hinted }]}
  data-at={at ?? [keys].flat()[0]}
  style:border-radius="{round}px"
  {@attach target(() => pointer.target)}
  {@attach spoken(() => (void table.hints, pointer.target))}
>
  {@render children(pointer)}
  {#if option && option.cost.coins + option.cost.knowledge > 0}
    <span class="price {tag}">
      {#if option.cost.coins}<b>−{option.cost.coins}</b><Icon name="coin" />{/if}
      {#if option.cost.knowledge}<b>−{option.cost.knowledge}</b><Icon name="tk" />{/if}
    </span>
  {/if}
  <HintBadge hints={table.hints} action={pointer.actions} size={22} />
</div>

<style>
  .thing {
    position: relative;
    display: grid;
    min-width: 0;
    filter: none;
    scroll-margin: 32px 12px 12px;
    transition: box-shadow 0.15s;
  }
  /* A badge on the corner of something that does not glow could belong to its neighbour. */
  .hinted {
    z-index: 1;
    background: #fff3b0a0;
    box-shadow: 0 0 0 2.5px #1d2f3a;
  }
  .thing:global([data-target='live']) {
    z-index: 1;
    background: #fff3b0d0;
    box-shadow:
      inset 0 0 0 1px #fffbe6,
      0 0 0 2.5px #e06f00,
      0 0 9px 3px #ffb300;
  }
  /* A few ripples draw the eye across a large table, and then leave it in peace. */
  .thing:not(.wasted):global([data-target='live'])::after {
    content: '';
    position: absolute;
    inset: -3px;
    border: 3px solid #ffb300;
    border-radius: inherit;
    opacity: 0;
    animation: ripple 1.1s ease-out 3;
    pointer-events: none;
  }
  @keyframes ripple {
    from {
      opacity: 1;
    }
    to {
      scale: 1.18;
    }
  }
  .wasted:global([data-target='live']:not(:focus-visible)) {
    background: none;
    box-shadow: none;
    outline: 2px dashed #8a6a36;
    outline-offset: -1px;
  }
  .thing:global(:is([data-target='live'], [data-target='plain']):hover) {
    z-index: 3;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4.5px #b84a00,
      0 0 14px 6px #ffc933;
  }
  .thing:global([aria-pressed='true'][data-pick]) {
    z-index: 2;
    background: #fffbe6;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #14584f;
  }
  .thing:focus-visible {
    z-index: 3;
    outline-offset: 5px;
  }
  .price {
    --icon: 16px;
    position: absolute;
    bottom: -7px;
    left: 50%;
    z-index: 2;
    display: flex;
    align-items: center;
    padding: 0 1px;
    border: 1.5px solid var(--wax);
    border-radius: 10px;
    background: #fff;
    color: #a01410;
    white-space: nowrap;
    translate: -50% 0;
    pointer-events: none;
  }

  .above {
    inset: -7px -2px auto auto;
    translate: none;
  }
  /* For something small, with neighbours all round: a line for each part of the price. */
  .over {
    --icon: 13px;
    display: grid;
    inset: auto -5px 0 auto;
    grid-template-columns: auto auto;
    border-radius: 7px;
    translate: none;
  }
  .over b {
    padding: 0;
    font-size: 13px;
    line-height: 14px;
  }
  .thing:has(> .beside) {
    grid-auto-flow: column;
    align-items: center;
  }
  .beside {
    position: static;
    margin: 0 3px;
    translate: none;
  }
  .hinted .above {
    right: 18px;
  }
  .hinted > :global([data-hint]) {
    right: -2px;
  }
  b {
    padding: 0 1px 0 3px;
    font-size: 15px;
    font-weight: 800;
    line-height: 17px;
  }
  @container section (width < 480px) {
    .above {
      --icon: 14px;
      top: -4px;
    }
    .above b {
      padding: 0 0 0 2px;
      font-size: 14px;
      line-height: 14px;
    }
  }
</style>
