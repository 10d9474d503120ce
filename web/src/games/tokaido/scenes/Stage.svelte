<!-- The place beside the action where choices are laid out and scenes are played. -->
<script lang="ts">
  import { sound } from '../../../ui/sound';
  import Decision from '../choices/Decision.svelte';
  import Keepsake from '../ending/Keepsake.svelte';
  import type { Controls, Event } from '../types';
  import { isArrival } from './happenings';
  import { soundOf } from './sounds';
  import { stagedIn } from './staging';
  import { needsMs, SCENE_MS, UNVEILING_MS } from './timing';
  import Vignette from './Vignette.svelte';

  interface Props {
    controls: Controls;
    events: Event[];
    pace: number;
    hurry: () => void;
    pointing: string | null;
    /** It hangs from the top of the map, rather than standing at its foot. */
    high: boolean;
    /** The element that it must stay inside, and whose size it follows. */
    box: { element?: HTMLElement; width: number; height: number };
  }
  let { controls, events, pace, hurry, pointing, high, box }: Props = $props();

  let ended = $state.raw<Event[]>();
  let reached = $state.raw<{ events: Event[]; at: number }>();
  let trayHeight = $state(0);
  const frame = $derived(controls.frame);
  const scenes = $derived(pace && ended !== events ? stagedIn(frame, events) : []);
  const at = $derived(reached?.events === events ? reached.at : 0);
  const scene = $derived(scenes.at(at));
  const end = () => (ended = events);

  function skip() {
    if (!scene) return;
    end();
    hurry();
  }

  function advance() {
    const name = soundOf(scenes[at + 1]);
    if (name) sound(name);
    reached = { events, at: at + 1 };
  }

  $effect(() => {
    if (!scene) return;
    const timer =
      at + 1 < scenes.length
        ? setTimeout(advance, needsMs(scene) * pace)
        : setTimeout(end, (scene.finished ? UNVEILING_MS : SCENE_MS) * Math.max(1, pace));
    return () => clearTimeout(timer);
  });

  /** Ends a scene that would lie over something to choose or to look at, or leave the board. */
  function giveWay(element: HTMLElement) {
    void [box.width, box.height, frame.actions];
    const needed = ['[data-action]', '[data-pick]', pointing && `[data-guide="${pointing}"]`];
    const own = element.getBoundingClientRect();
    const covers = (other: Element) => {
      const { top, right, bottom, left } = other.getBoundingClientRect();
      return top < own.bottom && bottom > own.top && left < own.right && right > own.left;
    };
    const edges = box.element?.getBoundingClientRect() ?? own;
    const others = document.querySelectorAll(needed.filter(Boolean).join());
    if (own.top < edges.top || own.bottom > edges.bottom || [...others].some(covers)) end();
  }

  // A press on the scene itself ends it by its click, which must not fall on what lies beneath.
  function onpointerdown({ target }: PointerEvent) {
    if (!(target instanceof Element && target.closest('[data-scene]'))) end();
  }
</script>

<svelte:window {onpointerdown} onkeydown={({ key }) => key === 'Escape' && skip()} />

<div class={['stage', { high }]}>
  <div class="tray" bind:offsetHeight={trayHeight}>
    {#if frame.view.ending}<Keepsake {frame} ending={frame.view.ending} />{:else}<Decision
        {controls}
      />{/if}
  </div>
  <!-- A tray shows the place by itself. -->
  {#if scene && !(trayHeight && isArrival(scene))}
    {#key events}
      <div class="scene" {@attach giveWay}><Vignette {frame} {scene} {at} {skip} /></div>
    {/key}
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .tray {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
  .tray > :global(*) {
    pointer-events: auto;
  }
  /* Out of the flow, so that the tray does not jump when it goes. */
  .scene {
    position: absolute;
    bottom: calc(100% + 4px);
    width: min(100% - 8px, max(var(--scene-height) * 3.5 + 12px, 380px));
  }
  .high .scene {
    top: calc(100% + 4px);
    bottom: auto;
  }
</style>
