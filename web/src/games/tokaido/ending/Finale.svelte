<!-- The game's close: the journeys unroll, the awards are given one by one, and the winner is named. -->
<script lang="ts">
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { openDialogs } from '../../../ui/dialogs.svelte';
  import { usingKeyboard } from '../../../ui/focus';
  import { clamp } from '../../../ui/layout';
  import { sound, type Sound } from '../../../ui/sound';
  import type { FinaleProps } from '../../contract';
  import Art from '../art/Art.svelte';
  import { petal } from '../art/icons';
  import { innHouse } from '../art/motifs';
  import { t } from '../messages';
  import Standee from '../players/Standee.svelte';
  import type { Board, Event, View } from '../types';
  import { arrival, awarded, revealed, verdict } from './announcements';
  import { emblemOf, isCalligraphy, roundsOf } from './awards';
  import Journey from './Journey.svelte';

  let { frame, pace, done }: FinaleProps<View, Board, Event> = $props();

  const UNROLL_MS = 6000;
  const AWARD_MS = 2200;
  const CALLIGRAPHY_MS = 3400;
  const WINNER_MS = 4500;
  const PETALS = 24;
  const DAIS = 84;
  const NARROW_HEADING = 32;

  let width = $state(0);
  let height = $state(0);
  /** 0 while the scrolls unroll, then one for each round of awards, and one more for the winner. */
  let reached = $state(0);
  const open = new Tween(0);

  const ending = $derived(frame.view.ending ?? { journeys: [], awards: [], winners: [] });
  const rounds = $derived(roundsOf(ending.awards));
  const last = $derived(rounds.length + 1);
  const still = $derived(prefersReducedMotion.current);
  const beat = $derived(still ? last : reached);
  const round = $derived(rounds[beat - 1] ?? []);
  const revealing = $derived(round.some((award) => isCalligraphy(frame.board, award)));
  const honoured = $derived(beat === last ? ending.winners : round.map(({ pawn }) => pawn));
  const [title, line] = $derived.by(() => {
    if (beat === last) return verdict(frame);
    if (revealing) return revealed(round[0], frame);
    return beat ? awarded(round, frame) : arrival(frame);
  });

  const narrow = $derived(width < 700);
  const room = $derived(
    (height - DAIS - 10) / frame.seats.length - (narrow ? NARROW_HEADING + 5 : 8),
  );
  const lines = $derived(room >= 200 ? 2 : 1);

  const next = () => (beat < last ? reached++ : done());

  /** This beat's sound, and how long it lasts. */
  function cue(): [Sound | null, number] {
    if (beat === last) return [null, WINNER_MS];
    if (beat === 0) return ['card', UNROLL_MS];
    if (revealing) return ['chime', CALLIGRAPHY_MS];
    return [round[0].id === 'temple' ? 'bell' : 'reward', AWARD_MS];
  }

  $effect(() => {
    const unrolling = beat === 0;
    void open.set(1, { duration: unrolling ? UNROLL_MS * pace * 0.85 : 0 });
    if (still) return;
    const [name, lasts] = cue();
    if (name) sound(name);
    const timer = setTimeout(next, lasts * pace);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || openDialogs.size) return;
    // The same press would go on to close the results.
    event.preventDefault();
    done();
  }
</script>

<svelte:window {onkeydown} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (Skip and Escape do as much) -->
<div
  class={['finale', { slim: narrow }]}
  data-finale={beat}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onclick={() => beat < last && next()}
>
  <div class="dais" style:height="{DAIS}px">
    {#key beat}
      <span class={['emblem', { revealing }]}>
        {#if beat === last}
          {#each honoured as pawn (pawn)}<Standee {frame} {pawn} width={50} />{/each}
        {:else if beat}
          <Art picture={emblemOf(frame.board, round[0])} size={revealing && !narrow ? 78 : 64} />
        {:else}
          <Art picture={innHouse} viewBox="-52 -70 104 71" size={narrow ? 64 : 92} />
        {/if}
      </span>
    {/key}
    <div class="words" aria-live="polite">
      <h2>{title}</h2>
      <p>{line}</p>
    </div>
    <button
      type="button"
      class="button small"
      {@attach (button) => void (usingKeyboard() && button.focus())}
      onclick={done}
    >
      {t(beat < last ? 'skip' : 'results')}
    </button>
  </div>
  {#if beat === last && !still}
    {#each { length: PETALS }, at (at)}
      <span
        class="petal"
        style:left="{(at * 37) % 97}%"
        style:animation-delay="{(at * 230) % 1700}ms"
      >
        <Art picture={petal} size={16 + (at % 3) * 5} />
      </span>
    {/each}
  {/if}
  {#if width}
    <div class="journeys">
      {#each ending.journeys, seat (seat)}
        <Journey
          {frame}
          {ending}
          {seat}
          {narrow}
          {lines}
          height={clamp(62, room / lines - 1, 170)}
          open={still ? 1 : open.current}
          given={rounds.slice(0, beat).flat()}
          lit={honoured.includes(seat)}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .finale {
    position: relative;
    overflow: hidden;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--washi);
  }
  .dais {
    display: grid;
    flex: none;
    grid-template-columns: 1fr minmax(0, 520px) 1fr;
    align-items: center;
    gap: 16px;
    padding: 0 14px;
    border-bottom: 1px solid var(--washi-line);
    background: linear-gradient(#f6dfc2, var(--washi));
  }
  .emblem {
    display: flex;
    justify-self: end;
    animation: appear 0.45s ease-out;
  }
  .revealing {
    animation: unroll 0.8s ease-in-out;
  }
  h2 {
    margin: 0;
    color: #8c2f39;
    font: 700 28px/1.15 var(--mincho);
  }
  p {
    margin: 3px 0 0;
    line-height: 1.15;
  }
  button {
    justify-self: end;
  }
  .journeys {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    gap: 3px;
    padding: 4px 8px;
    overflow: hidden auto;
  }
  .slim .dais {
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
    padding: 0 8px;
  }
  .slim h2 {
    font-size: 20px;
  }
  .slim p {
    font-size: 14px;
  }
  .slim .journeys {
    padding-inline: 3px;
  }
  .petal {
    position: absolute;
    top: -30px;
    z-index: 1;
    pointer-events: none;
    animation: fall 3s ease-in;
  }
  @keyframes fall {
    80% {
      opacity: 1;
    }
    to {
      translate: 70px 85vh;
      rotate: 320deg;
      opacity: 0;
    }
  }
  @keyframes unroll {
    from {
      clip-path: inset(0 0 88%);
    }
    to {
      clip-path: inset(0);
    }
  }
  @keyframes appear {
    from {
      scale: 0.2;
      rotate: -40deg;
      opacity: 0;
    }
  }
</style>
