<!-- The mission's measure, and the two cups that it must reach. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Glyph from '../art/Glyph.svelte';
  import Tool from '../art/Tool.svelte';
  import { progressLabel, trophyNeeds } from '../goal';
  import type { View } from '../types';

  let { view }: { view: View } = $props();

  const goal = $derived(view.goal);
  const tools = $derived(view.bays.flatMap((bay) => bay.slots).length);
  const most = $derived(goal.measure === 'points' ? goal.legendary * 1.12 : tools);
  const share = (amount: number) => `${Math.min(100, (100 * amount) / Math.max(1, most))}%`;
  const cups = $derived([
    { shiny: false, amount: goal.trophy },
    { shiny: true, amount: goal.legendary },
  ]);
</script>

<div class="meter">
  <div class="tally now" {@attach target(() => ({ label: progressLabel(goal, view.progress) }))}>
    <i>
      {#if goal.measure === 'points'}<Glyph sign="star" />{:else}<Tool tool="shovel" />{/if}
    </i>
    {#key view.progress}<b>{view.progress}</b>{/key}
  </div>
  {#each cups as { shiny, amount } (shiny)}
    <div class="tally cup" {@attach target(() => ({ label: trophyNeeds(goal, shiny) }))}>
      <i><Glyph sign={shiny ? 'shiny-cup' : 'cup'} /></i>
      {#if amount}<b>{amount}</b>{/if}
    </div>
  {/each}
  <div class="bar" aria-hidden="true">
    <div
      class={['fill', { shiny: view.progress >= goal.legendary }]}
      style:width={share(view.progress)}
    ></div>
    {#each cups as { shiny, amount } (shiny)}
      {#if amount}<span class={{ shiny }} style:left={share(amount)}></span>{/if}
    {/each}
  </div>
</div>

<style>
  .meter {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0.25em 0.4em;
  }
  .tally {
    display: flex;
    align-items: center;
    gap: 0.18em;
  }
  i {
    width: 1.25em;
  }
  b {
    font-size: 0.9em;
    font-weight: 600;
  }
  .now i {
    width: 1.6em;
  }
  .now b {
    font-size: 1.5em;
    line-height: 1;
    animation: bump 0.4s ease-out;
  }
  .bar {
    position: relative;
    grid-column: 1 / -1;
    height: 0.7em;
    border: 0.08em solid var(--toko-ink);
    border-radius: 1em;
    background: var(--toko-sand);
  }
  .fill {
    height: 100%;
    border-radius: 1em;
    background: #22b3d6;
    transition: width 0.45s;
  }
  span {
    position: absolute;
    top: 50%;
    width: 0.36em;
    height: 1em;
    border: 0.08em solid var(--toko-ink);
    border-radius: 0.2em;
    background: #cfd8e0;
    translate: -50% -50%;
  }
  .shiny {
    background: #ffc531;
  }
  span.shiny {
    height: 1.25em;
  }
  @keyframes bump {
    from {
      scale: 1.7;
    }
  }
</style>
