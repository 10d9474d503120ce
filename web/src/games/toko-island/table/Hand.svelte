<!-- The island's lower corners: the tool in use with its digs, and the button that ends the turn. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Glyph from '../art/Glyph.svelte';
  import Special from '../art/Special.svelte';
  import ToolTile from '../art/ToolTile.svelte';
  import { t } from '../messages';
  import type { View } from '../types';
  import type { Controls } from './controls';
  import Digs from './Digs.svelte';
  import { arriveOnIsland, TOOL_KEY } from './motion';

  let { view, controls, digging }: { view: View; controls: Controls; digging: boolean } = $props();

  const stop = $derived(controls.offer('stop'));
  const done = $derived(
    stop.run &&
      view.recesses.every(
        ({ barred, tokens }) => barred && !tokens.some((one) => one.count_action),
      ),
  );
</script>

{#if view.turn}
  {const { tool, zone, special, actions, actions_left } = $derived(view.turn)}
  {const label = $derived(
    t('hand', { tool: t(`tool-name-${tool}`), left: actions_left, digs: actions }),
  )}
  <div class="hand" {@attach target(() => ({ label }))}>
    <div class="tool" in:arriveOnIsland={TOOL_KEY}>
      <ToolTile {tool} {zone} />
      {#if special}<span class="special"><Special token={special} /></span>{/if}
    </div>
    <div class="digs toko-panel"><Digs digs={actions} left={actions_left} /></div>
  </div>
{/if}
{#if digging}
  <div
    class={['stop', { done, 'toko-ring': done, waiting: !stop.run }]}
    data-guide={stop.run && 'stop'}
    {@attach target(() => ({
      ...stop,
      label: t('end-turn'),
      detail: t('end-turn-detail'),
      barred: stop.run ? null : t('end-turn-wait'),
      silent: true,
    }))}
  >
    <span class="sign"><Glyph sign="put-back" /></span>
    <b>{t('end-turn')}</b>
    <HintBadge hints={controls.hints} action="stop" />
  </div>
{/if}

<style>
  .hand,
  .stop {
    position: absolute;
    bottom: 1%;
    z-index: 8;
  }
  .hand {
    left: 1.5%;
    width: 26%;
    pointer-events: none;
  }
  .tool {
    position: relative;
    width: 46%;
    margin-bottom: 0.35em;
    pointer-events: auto;
  }
  .special {
    position: absolute;
    top: -38%;
    left: -6%;
    width: 55%;
  }
  .digs {
    display: flex;
    width: fit-content;
    padding: 0.2em 0.3em;
    font-size: 0.9em;
  }
  .stop {
    right: 1.5%;
    display: grid;
    place-items: center;
    align-content: center;
    width: max(16.5%, 48px);
    aspect-ratio: 1;
    padding-block: 0.15em 0.35em;
    border: 0.11em solid var(--toko-ink);
    border-radius: 28%;
    background: var(--toko-cream);
    box-shadow: 0 0.25em 0 #07597a88;
    transition: scale 0.2s;
  }
  .waiting {
    opacity: 0.6;
    scale: 0.9;
  }
  .stop.done {
    background: var(--toko-go);
    color: #fff;
  }
  .sign {
    width: 54%;
  }
  b {
    margin-top: 0.1em;
    font-size: max(0.74em, 10.5px);
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
</style>
