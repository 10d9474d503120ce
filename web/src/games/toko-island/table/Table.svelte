<script lang="ts">
  import { untrack } from 'svelte';
  import { reveal } from '../../../ui/motion';
  import type { BoardProps } from '../../contract';
  import { t } from '../messages';
  import { ADMIRE_MS, LOOK_MS, momentOfFinding } from '../pacing';
  import { playSounds } from '../sounds';
  import type { Board, Event, View, Zone } from '../types';
  import Cabinet from './Cabinet.svelte';
  import { controlsFor } from './controls';
  import Crew from './Crew.svelte';
  import Island from './Island.svelte';
  import MissionPanel from './MissionPanel.svelte';
  import Sea from './Sea.svelte';
  import Ship from './Ship.svelte';

  let { frame, hints, act, say, pace, pointing }: BoardProps<View, Board, Event> = $props();

  let moment = $state.raw<View | null>(null);
  let looking = $state(false);
  let previewed = $state<Zone | null>(null);
  let paneHeight = $state(0);
  let before: View | undefined;
  const parts = $state<Partial<Record<'ship' | 'cabinet' | 'mission', HTMLElement>>>({});

  const latest = $derived(frame.view);
  const view = $derived(moment ?? latest);
  const board = $derived(frame.board);
  const offered = $derived(frame.actions.filter((action) => !(looking && action === 'stop')));
  const controls = $derived(controlsFor(moment ? [] : offered, moment ? [] : hints, act));

  $effect.pre(() => {
    const view = latest;
    return untrack(() => pause(view));
  });

  const needed = $derived.by(() => {
    if (!frame.actions.length) return null;
    if (pointing === 'goal') return 'mission';
    return latest.phase === 'place' ? 'cabinet' : 'ship';
  });
  const turnNumber = $derived(latest.turn_number);
  // The pane turns to each new decision, and is otherwise left where the player put it.
  $effect(() => {
    void turnNumber;
    if (needed) untrack(turnPane);
  });
  $effect(() => {
    if (paneHeight) untrack(turnPane);
  });

  /** Where the whole ship does not fit, its card matters most. */
  function turnPane() {
    const part = parts[needed ?? 'ship'];
    const card = part?.querySelector('[data-guide=card]');
    if (card && part!.offsetHeight > paneHeight) card.scrollIntoView({ block: 'center' });
    else reveal(part);
  }

  /** Starts the wait that a new view calls for, and returns the way to cut it short. */
  function pause(next: View): (() => void) | undefined {
    const events = pace ? frame.events : [];
    moment = before ? momentOfFinding(before, next, events) : null;
    if (before) playSounds(frame.events, pace, moment ? pace * ADMIRE_MS : 0);
    before = next;
    // One's own clicks are never held back, so a quick hand could hide a token from the others.
    looking = frame.seats.length > 1 && events.at(-1)?.kind === 'turned';
    if (!moment && !looking) return;
    const timer = setTimeout(
      () => {
        moment = null;
        looking = false;
      },
      pace * (moment ? ADMIRE_MS : LOOK_MS),
    );
    return () => clearTimeout(timer);
  }
</script>

<div class="toko table">
  <div class="spread">
    <Sea />
    <div class="island">
      <Island
        {board}
        {view}
        {controls}
        digging={frame.actions.includes('stop')}
        previewed={view.turn ? null : previewed}
      />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div
      class="pane"
      role="group"
      aria-label={t('pane')}
      tabindex="0"
      bind:clientHeight={paneHeight}
    >
      <div class="ship" bind:this={parts.ship}>
        <Ship
          {board}
          {view}
          {controls}
          {say}
          mover={frame.seats[view.seat].name}
          preview={(zone) => (previewed = zone)}
        />
      </div>
      <div class="cabinet" bind:this={parts.cabinet}><Cabinet {board} {view} {controls} /></div>
      <div class="mission" bind:this={parts.mission}><MissionPanel {board} {view} /></div>
      <div class="crew"><Crew seats={frame.seats} {view} /></div>
    </div>
  </div>
</div>

<style>
  .table {
    height: 100%;
    container: table / size;
    user-select: none;
  }

  /* Every part is measured in em, so one font size scales the table to its box. The island always
     fits whole, since a token that is missed is lost for good. Only the pane scrolls. */
  .spread {
    --em: clamp(13px, min(100cqw / 24.2, max(16px, 100cqh / 49.4)), 26px);
    --island: min(24 * var(--em), max(100cqh - 11.3 * var(--em), min(246px, 74cqh)));
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
    overflow: clip;
    font-size: var(--em);
    line-height: 1.1;
  }
  .island {
    position: relative;
    flex: none;
    width: var(--island);
    font-size: min(1em, var(--island) / 22);
  }
  .pane {
    position: relative;
    display: grid;
    grid-template:
      'ship ship' max-content
      'cabinet mission' max-content
      'crew crew' max-content / 12.4em 11em;
    justify-content: center;
    gap: 0.3em;
    width: 100%;
    padding-block: 0.2em 0.3em;
    overflow: hidden auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scroll-padding-block: 0.2em;
    scrollbar-color: #fff9 transparent;
    scrollbar-width: thin;
    isolation: isolate;
  }
  .pane > div {
    position: relative;
    min-width: 0;
  }
  .ship {
    grid-area: ship;
  }
  .cabinet {
    grid-area: cabinet;
  }
  .mission {
    grid-area: mission;
  }
  .crew {
    grid-area: crew;
  }

  /* An upright tablet. */
  @container table (min-width: 700px) {
    .spread {
      --em: calc(100cqw / 48.4);
      --island: min(100cqw, 100cqh - 15.5 * var(--em));
    }
    .pane {
      grid-template:
        'ship cabinet mission' max-content
        'crew cabinet mission' max-content / 23.7em 12.4em 11em;
    }
  }

  @container table (aspect-ratio > 1.3) or ((min-width: 700px) and (aspect-ratio > 1.15)) {
    .spread {
      --em: max(16px, min(100cqw / 58, 100cqh / 34.3));
      --pane: calc(24.6 * var(--em));
      --island: min(100cqw - var(--pane) - 0.4 * var(--em), 100cqh - 0.5 * var(--em));
      --roomy: 1.16;
      --crew-direction: column;
      --crew-gap: 0.6em;
      --crew-mark: 1.4;
      flex-direction: row;
    }
    .pane {
      grid-template:
        'mission mission' max-content
        'ship ship' max-content
        'cabinet crew' minmax(13.4em, max-content) / 14.7em 8.4em;
      gap: 0.6em;
      width: var(--pane);
      max-height: 100%;
      padding-block: 0.3em 0.4em;
    }
  }
  @container table (aspect-ratio > 1.3) and (max-height: 548px) {
    .spread {
      --roomy: 1;
    }
    .pane {
      grid-template-rows: repeat(3, max-content);
      row-gap: 0.35em;
    }
  }
  /* A phone on its side. */
  @container table (aspect-ratio > 1.3) and (max-height: 480px) {
    .pane {
      grid-template-areas: 'ship ship' 'cabinet crew' 'mission mission';
    }
  }
  /* What a panel or two leave of a phone. */
  @container table (aspect-ratio > 1.3) and (max-width: 639px) {
    .spread {
      --island: min(100cqw - 12.6 * var(--em), 100cqh - 0.25 * var(--em));
      --pane: calc(100cqw - var(--island));
    }
    .pane {
      grid-template: none / minmax(0, 1fr);
      grid-template-areas: 'ship' 'cabinet' 'mission' 'crew';
      grid-auto-rows: max-content;
      padding-inline: 0.3em;
    }
  }
</style>
