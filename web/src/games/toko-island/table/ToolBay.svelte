<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Special from '../art/Special.svelte';
  import ToolTile from '../art/ToolTile.svelte';
  import { t } from '../messages';
  import type { Bay, Board, Special as SpecialToken, Tool, Zone } from '../types';
  import type { Controls } from './controls';
  import Digs from './Digs.svelte';
  import { leavePane, TOOL_KEY } from './motion';

  interface Props {
    bay: Bay;
    board: Board;
    controls: Controls;
    /** The special token that will go with the next tool. */
    armed: SpecialToken | null;
    preview: (zone: Zone | null) => void;
  }
  let { bay, board, controls, armed, preview }: Props = $props();

  // The engine spends the first of several equal tools. Here the one that was pointed at goes.
  let pointedAt = $state<number[]>([]);
  const ready = $derived(
    bay.slots.map(({ tool }, at) => {
      const equals = [...new Set([...pointedAt, ...bay.slots.keys()])].filter(
        (other) => bay.slots[other]?.tool === tool,
      );
      const gone = equals.filter((other) => bay.slots[other].status !== 'ready');
      return equals.indexOf(at) >= gone.length;
    }),
  );

  function take(at: number, run: () => void) {
    pointedAt = [...ready.keys()].filter((other) => !ready[other]).concat(at);
    preview(null);
    run();
  }

  /** A token that shows a tool changes the ground under each tile, and leaves its tool as it is. */
  const zoneOf = (tool: Tool) => (armed && board.tool_zones[armed]) ?? board.tool_zones[tool];
</script>

<div class="bay" role="group" aria-label={t('bay', { digs: bay.actions })}>
  <div class="plate" aria-hidden="true">
    <b>×{bay.actions}</b>
    <span><Digs digs={bay.actions} /></span>
  </div>
  <div class="slots" style:--columns={Math.max(2, Math.ceil(bay.slots.length / 3))}>
    {#each bay.slots as slot, at (at)}
      {const action = $derived(armed ? slot.special_action : slot.action)}
      {const offer = $derived(controls.offer(action))}
      {const zone = $derived(zoneOf(slot.tool))}
      {const firstOfKind = $derived(
        bay.slots.findIndex((one, n) => ready[n] && one.tool === slot.tool),
      )}
      <div class="slot">
        {#if ready[at]}
          <!-- svelte-ignore a11y_no_static_element_interactions (`target` gives it a role) -->
          <div
            class={['tool', { live: offer.run }]}
            data-guide={offer.run && slot.action}
            out:leavePane={TOOL_KEY}
            onpointerenter={() => preview(zone)}
            onpointerleave={() => preview(null)}
            onfocus={() => preview(zone)}
            onblur={() => preview(null)}
            {@attach target(() => ({
              ...offer,
              run: offer.run && (() => take(at, offer.run!)),
              label: t('tool', { tool: t(`tool-name-${slot.tool}`), digs: bay.actions }),
              detail: [
                t(`tool-turns-${zone}`, { digs: bay.actions }),
                armed ? t(`special-effect-${armed}`) : '',
              ],
              barred: controls.mine && !offer.run ? t('tool-out') : null,
            }))}
          >
            <ToolTile tool={slot.tool} {zone} />
            {#if armed}<span class="boost"><Special token={armed} /></span>{/if}
            {#if firstOfKind === at}
              {const ways = $derived(armed ? action : [slot.action, slot.special_action])}
              <HintBadge hints={controls.hints} action={ways} size={22} />
            {/if}
          </div>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .bay {
    padding: 0 0.1em 0.16em;
    border: 0.06em solid var(--toko-ink);
    border-radius: 0.5em;
    background: #6b3d1b;
    transition: box-shadow 0.2s;
  }
  .bay:has(.live) {
    box-shadow:
      0 0 0 0.13em var(--toko-ring),
      0 0 0.5em 0.15em #fffbd0;
  }
  .plate {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-height: 1.4em;
    color: var(--toko-cream);
  }
  b {
    font-weight: 600;
  }
  .plate span {
    display: flex;
    max-width: 4em;
    font-size: 0.7em;
  }
  .slots {
    display: grid;
    grid-template-columns: repeat(var(--columns), 2.04em);
    grid-auto-rows: 2.04em;
    gap: 0.16em 0.06em;
  }
  .slot {
    border-radius: 22%;
    background: #4d2a11;
    box-shadow: inset 0 0.15em 0 #0004;
  }
  .tool {
    position: relative;
    border-radius: 22%;
    transition: translate 0.12s;
  }
  .live:hover {
    translate: 0 -0.12em;
  }
  .boost {
    position: absolute;
    right: -4%;
    bottom: -4%;
    width: 48%;
  }
</style>
