<script lang="ts">
  import { tick } from 'svelte';
  import { reveal } from '../../../ui/motion';
  import { target } from '../../../ui/target';
  import type { BookProps } from '../../contract';
  import Glyph from '../art/Glyph.svelte';
  import LevelMark from '../art/LevelMark.svelte';
  import Scholar from '../art/Scholar.svelte';
  import Special from '../art/Special.svelte';
  import { t } from '../messages';
  import { expeditionName } from '../names';
  import { INSTRUMENTS, LEVELS, MISSIONS, placeLabel, REWARDS, trophyOf } from '../trophies';
  import type { Level, Mission } from '../types';
  import TrophyCard from './TrophyCard.svelte';

  let { crew, start }: BookProps = $props();

  const PLACES = LEVELS.flatMap((level) => MISSIONS.map((mission) => ({ mission, level })));
  let chosen = $state<{ mission: Mission; level: Level }>();
  let playButton = $state<HTMLElement>();

  const open = $derived(
    chosen ?? PLACES.find(({ mission, level }) => !trophyOf(crew, mission, level)) ?? PLACES[0],
  );
  const openTrophy = $derived(trophyOf(crew, open.mission, open.level));
  const instrument = $derived(INSTRUMENTS[open.mission][open.level]);
  const shiny = $derived(crew.trophies.filter((trophy) => trophy.shiny).length);

  async function choose(mission: Mission, level: Level) {
    chosen = { mission, level };
    // The notes above the button differ in length.
    await tick();
    reveal(playButton);
  }
</script>

{#snippet reward(line: Mission | Level, howToEarn: string)}
  {const token = $derived(REWARDS[line])}
  {const earned = $derived(crew.unlocked.includes(token))}
  <div
    class={['reward', { earned }]}
    {@attach target(() => ({
      label: t(earned ? 'token-earned' : 'token-locked', { token: t(`special-name-${token}`) }),
      detail: [t(`special-effect-${token}`), earned ? '' : howToEarn],
    }))}
  >
    <span class="token"><Special {token} /></span>
    <span class="badge"><Glyph sign={earned ? 'tick' : 'lock'} /></span>
  </div>
{/snippet}

<div class="toko desk">
  <section class="book" aria-label={t('book-title')}>
    <div class="page grid">
      <span></span>
      {#each LEVELS as level (level)}
        <div class="heading"><i><LevelMark {level} /></i>{t(`level-name-${level}`)}</div>
      {/each}
      <span></span>
      {#each MISSIONS as mission (mission)}
        <div class="heading scholar"><Scholar {mission} />{t(`mission-name-${mission}`)}</div>
        {#each LEVELS as level (level)}
          {const trophy = $derived(trophyOf(crew, mission, level))}
          <button
            type="button"
            class="place"
            aria-label={placeLabel(expeditionName(mission, level), trophy)}
            aria-pressed={open.mission === mission && open.level === level}
            onclick={() => choose(mission, level)}
          >
            <TrophyCard {mission} {level} {trophy} />
          </button>
        {/each}
        {@render reward(mission, t('earn-by-mission', { mission: t(`mission-name-${mission}`) }))}
      {/each}
      <span></span>
      {#each LEVELS as level (level)}{@render reward(level, t('earn-by-level', { level }))}{/each}
    </div>

    <div class="page notes">
      <p class="tally">
        <i><Glyph sign="shiny-cup" /></i>
        {t('book-tally', { won: crew.trophies.length, places: PLACES.length, shiny })}
      </p>
      <div class="large"><TrophyCard {...open} trophy={openTrophy} /></div>
      <div class="about" aria-live="polite">
        <h2>{t(`instrument-name-${instrument}`)}</h2>
        <p class="status">
          {placeLabel(expeditionName(open.mission, open.level), openTrophy)}
        </p>
        <p>{t(`instrument-note-${instrument}`)}</p>
      </div>
      <div class="patron">
        <i><Scholar mission={open.mission} /></i>
        <p>
          <b>{t(`scholar-name-${open.mission}`)}.</b>
          {t(`scholar-note-${open.mission}`)}
          {t(`mission-wish-${open.mission}`)}
        </p>
      </div>
      <button type="button" class="play" bind:this={playButton} onclick={() => start({ ...open })}>
        {t('play-mission')}<i><Glyph sign="next" /></i>
      </button>
    </div>
  </section>
</div>

<style>
  .desk {
    container-type: inline-size;
  }
  .book {
    display: grid;
    gap: 3px;
    max-width: 1040px;
    margin: auto;
    padding: 7px 7px 10px;
    border: 2px solid var(--toko-ink);
    border-radius: 18px;
    background: #13808a;
    box-shadow: 0 10px 24px #2b1d0a44;
  }
  .page {
    padding: 12px 8px;
    border-radius: 11px;
    background: var(--toko-cream);
    box-shadow:
      0 2px 0 #d9c597,
      0 4px 0 var(--toko-cream);
  }
  .grid {
    display: grid;
    grid-template-columns: 0.8fr repeat(3, 1fr) 0.62fr;
    align-items: center;
    gap: clamp(6px, 1.1cqw, 12px);
  }
  .heading {
    display: grid;
    justify-items: center;
    font-size: clamp(13px, 1.7cqw, 17px);
    font-weight: 600;
  }
  .heading i {
    width: 2.2em;
  }
  .scholar {
    gap: 2px;
  }
  .place {
    padding: 0;
    border: 0;
    border-radius: 12%;
    background: none;
    transition: scale 0.15s;
  }
  .place:hover {
    scale: 1.04;
  }
  .place[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--toko-cream),
      0 0 0 5px #13808a;
  }
  .reward {
    position: relative;
    justify-self: center;
    width: clamp(38px, 5.8cqw, 60px);
  }
  .token {
    display: block;
    opacity: 0.55;
    filter: grayscale(1);
  }
  .earned .token {
    opacity: 1;
    filter: drop-shadow(0 0 5px #ffc531);
  }
  .badge {
    position: absolute;
    right: -6%;
    bottom: -8%;
    width: 42%;
  }
  .notes {
    display: grid;
    grid-template-columns: 96px 1fr;
    align-content: space-between;
    align-items: center;
    gap: 12px;
    padding: 16px;
  }
  .tally,
  .patron,
  .play {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 12px;
  }
  h2,
  p {
    margin: 0;
  }
  h2,
  b,
  .tally,
  .status {
    font-weight: 600;
  }
  .tally {
    font-size: 20px;
  }
  .status {
    color: #0d6670;
  }
  i {
    flex: none;
    width: 32px;
  }
  .patron {
    padding: 10px 12px;
    border-radius: 14px;
    background: var(--toko-sand);
    font-size: 15px;
    line-height: 1.3;
  }
  .patron i {
    width: 60px;
  }
  .play {
    min-height: 54px;
    border: 2px solid var(--toko-ink);
    border-radius: 27px;
    background: var(--toko-go);
    color: #fff;
    font-size: 21px;
    font-weight: 600;
    scroll-margin: 16px;
  }
  .play:hover {
    background: #186a2d;
  }

  @container (min-width: 720px) {
    .book {
      grid-template-columns: 1.1fr 1fr;
      gap: 0;
      padding: 14px 16px 18px;
    }
    .grid {
      padding: 16px 28px 18px 18px;
      border-radius: 12px 22px 6px 12px / 12px 8px 6px 12px;
      background: linear-gradient(to left, #dcc796, var(--toko-cream) 9%);
    }
    .notes {
      grid-template-columns: 1fr;
      padding: 22px 28px 24px 40px;
      border-radius: 22px 12px 12px 6px / 8px 12px 12px 6px;
      background: linear-gradient(to right, #e6d3a6, var(--toko-cream) 9%);
    }
    .large {
      justify-self: center;
      width: 42%;
      rotate: -3deg;
    }
    .about {
      text-align: center;
    }
  }
</style>
