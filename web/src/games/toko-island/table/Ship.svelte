<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Glyph from '../art/Glyph.svelte';
  import Hull from '../art/Hull.svelte';
  import Special from '../art/Special.svelte';
  import { t } from '../messages';
  import type { Board, View, Zone } from '../types';
  import Cards from './Cards.svelte';
  import type { Controls } from './controls';
  import ToolBay from './ToolBay.svelte';

  interface Props {
    board: Board;
    view: View;
    controls: Controls;
    say: (prompt: string | null) => void;
    /** The name of the player whose turn it is. */
    mover: string;
    preview: (zone: Zone | null) => void;
  }
  let { board, view, controls, say, mover, preview }: Props = $props();

  let chosenIn = $state<number | null>(null);

  const special = $derived(view.special?.used ? null : view.special);
  const specialActions = $derived(
    view.bays.flatMap(({ slots }) => slots.map((slot) => slot.special_action)),
  );
  const usable = $derived(specialActions.some((action) => controls.offer(action).run));
  const armed = $derived(special && usable && chosenIn === view.turn_number ? special.token : null);

  $effect(() => {
    if (!armed) return;
    const effect = t(`special-effect-${armed}`);
    say(`${t('prompt-armed', { name: mover })} ${effect}`);
    return () => say(null);
  });
</script>

<section aria-label={t('ship')}>
  <svg viewBox="0 0 384 176" preserveAspectRatio="none" aria-hidden="true"><Hull /></svg>
  <div class="bays">
    {#each view.bays.toReversed() as bay, at (at)}
      <ToolBay {bay} {board} {controls} {armed} {preview} />
    {/each}
  </div>
  <div class="stern"><Cards {board} {view} {controls} /></div>
  {#if special}
    <div
      class={['bow', { armed }]}
      data-guide="special"
      {@attach target(() => ({
        label: t(`special-name-${special.token}`),
        detail: [t(`special-effect-${special.token}`), t('special-detail')],
        run: usable && (() => (chosenIn = armed ? null : view.turn_number)),
        pick: 'special',
        selected: Boolean(armed),
        barred:
          controls.mine && !usable ? (view.turn ? t('special-idle') : t('special-useless')) : null,
      }))}
    >
      <Special token={special.token} />
      {#if !armed}<HintBadge hints={controls.hints} action={specialActions} size={22} />{/if}
    </div>
  {:else}
    <div class="bow empty"><Glyph sign="none" /></div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: 'stern bays bow' / 5.1em 1fr 2.25em;
    align-items: center;
    gap: 0.2em;
    min-height: 10.9em;
    padding: 0.85em 1.2em 1.2em 0.8em;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .stern {
    grid-area: stern;
  }
  .bays {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: bays;
    align-items: center;
    justify-content: center;
    gap: 0.16em;
  }
  .bow {
    --glow: #fff35c;
    position: relative;
    grid-area: bow;
    border-radius: 50%;
    transition: scale 0.2s;
  }
  .armed {
    scale: 1.25;
  }
  .empty {
    opacity: 0.4;
  }

  /* With no room for a hull, only its deck is drawn. */
  @container table (aspect-ratio > 1.3) and (max-width: 639px) {
    section {
      grid-template: 'stern bow' 'bays bays' / 1fr 1fr;
      place-items: center;
      gap: 0.5em;
      padding: 0.4em;
      border: 0.11em solid var(--toko-ink);
      border-radius: 0.8em;
      background: repeating-linear-gradient(#e9b46c 0 0.9em, #e0a85e 0.9em 1.8em);
    }
    svg {
      display: none;
    }
    .stern {
      width: 5.1em;
    }
    .bow {
      width: 2.6em;
    }
  }
</style>
