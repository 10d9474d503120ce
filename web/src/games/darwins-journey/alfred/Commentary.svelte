<!-- In the tray's place while Alfred plays: the step in hand, its reason, and how to hurry him. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { usingKeyboard } from '../../../ui/focus';
  import { holdPresses } from '../../../ui/press';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import type { Alfred, AlfredBoard } from '../types';
  import type { Beat } from './beats';
  import Card from './Card.svelte';

  let { beat, alfred, printed }: { beat: Beat; alfred: Alfred; printed: AlfredBoard } = $props();

  const table = useTable();
  const { telling, sight } = table;
  // Where sections take turns, his board and its card may be out of sight.
  const tall = $derived(sight.tabs.length > 0);
  const drawn = $derived(telling.shown.some(({ kind }) => kind === 'alfred_drew'));

  // The tray's own buttons come back under a pointer that was about to press one of these.
  let aiming = false;
  $effect(() => () => aiming && holdPresses());

  /** A player at the keyboard has just lost the control that they pressed. */
  function takeFocus(button: HTMLElement): void {
    const next = telling.real.actions.length > 0;
    if (next && usingKeyboard()) button.focus({ preventScroll: true });
  }
</script>

{#snippet control(label: string, path: string, onclick: () => void)}
  <button type="button" class="dj-button sign" aria-label={label} title={label} {onclick}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<section class={{ tall }} aria-label={t('alfred-playing')} data-at="tray">
  {#if tall && drawn}<Card {alfred} {printed} small />{:else if drawn || beat.his}<Portrait
      level={alfred.level}
    />{/if}
  <p>
    <b>{beat.deed || t('alfred-playing')}</b>
    {#if beat.why}<span>{beat.why}</span>{/if}
  </p>
  <!-- svelte-ignore a11y_no_static_element_interactions (it only notes where the pointer is) -->
  <div
    onpointermove={() => (aiming = true)}
    onpointerdown={() => (aiming = false)}
    onpointerleave={() => (aiming = false)}
  >
    {@render control(
      t(telling.paused ? 'resume' : 'pause'),
      telling.paused ? 'M5 3l12 7-12 7z' : 'M5 4h3.5v12H5zm6.5 0H15v12h-3.5z',
      () => (telling.paused = !telling.paused),
    )}
    {@render control(t('next-step'), 'M4 4l9 6-9 6zm9.5 0H16v12h-2.5z', () => telling.next())}
    <button
      type="button"
      class="dj-button skip"
      aria-label={t('skip-alfred')}
      onclick={() => telling.skip()}
      {@attach (button) => untrack(() => takeFocus(button))}
    >
      {t('skip-alfred-brief')}
    </button>
  </div>
  <span class="progress" style:width="{((telling.index + 1) / telling.beats.length) * 100}%"></span>
</section>

<style>
  section {
    --portrait-height: 38px;
    position: relative;
    display: flex;
    grid-area: tray;
    align-items: center;
    gap: 8px;
    min-height: 42px;
    margin: 3px;
    padding: 2px 5px;
    border-radius: 5px;
    background: url('../art/paper.svg') #f3efdf;
    box-shadow:
      0 0 0 2px #9fb0ba,
      var(--lift);
  }
  p {
    display: grid;
    flex: 1;
    margin: 0;
    font-size: 15px;
    line-height: 17px;
  }
  b {
    font-size: 16px;
  }
  p span {
    color: #4a3820;
    font-style: italic;
  }
  div {
    display: grid;
    grid-auto-flow: column;
    gap: 4px;
  }
  .sign {
    width: 34px;
    padding: 0 7px;
  }
  svg {
    fill: var(--ink);
  }
  .progress {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 3px;
    border-radius: 0 0 5px 5px;
    background: #3a4750;
    transition: width 0.3s;
  }
  .tall {
    --portrait-height: 69px;
    gap: 6px;
    min-height: 90px;
    padding: 2px 4px 4px 3px;
  }
  .tall p {
    container-type: inline-size;
    gap: 2px;
  }
  .tall p > * {
    font-size: clamp(14px, 4cqw, 17px);
    line-height: 1;
  }
  .tall div {
    grid-auto-flow: row;
    grid-template-columns: auto auto;
  }
  .tall .skip {
    grid-column: span 2;
    justify-content: center;
  }
</style>
