<script lang="ts">
  import type { ResultProps } from '../../contract';
  import Glyph from '../art/Glyph.svelte';
  import Scholar from '../art/Scholar.svelte';
  import { range, scatter } from '../art/shapes';
  import Special from '../art/Special.svelte';
  import Tool from '../art/Tool.svelte';
  import { progressLabel, shortfall, trophyNeeds } from '../goal';
  import { t } from '../messages';
  import { expeditionName } from '../names';
  import { INSTRUMENTS, REWARDS } from '../trophies';
  import type { Board, Event, View } from '../types';
  import TrophyCard from './TrophyCard.svelte';

  let { frame, trophy, unlocked }: ResultProps<View, Board, Event> = $props();

  const { mission, level } = $derived(frame.board);
  const view = $derived(frame.view);
  const outcome = $derived(view.result ?? 'lost');
  const shiny = $derived(outcome === 'legendary');
  const won = $derived(outcome !== 'lost');
  const earned = $derived(shiny || outcome === 'trophy');
  const instrument = $derived(INSTRUMENTS[mission][level]);
  const rewards = $derived(Object.values(REWARDS).filter((token) => unlocked.includes(token)));
  const words = $derived(
    earned && !trophy
      ? { title: t('unkept-title', { shiny }), line: t('unkept-line', { shiny }) }
      : { title: t(`result-title-${outcome}`), line: t(`result-line-${outcome}`) },
  );
  const CONFETTI = ['#ef5f4c', '#ffd23f', '#62c152', '#fff', '#c58bf0'];
</script>

<div class="toko result" data-result={outcome}>
  <div class={['stage', { won }]}>
    {#if won}
      {#each range(shiny ? 60 : 36) as at (at)}
        <span
          class="confetti"
          style:left="{scatter(at) * 100}%"
          style:top="{scatter(at + 90) * 96}%"
          style:rotate="{scatter(at + 180) * 180}deg"
          style:background={CONFETTI[at % CONFETTI.length]}
          style:animation-delay="{scatter(at + 270) * 0.9}s"
        ></span>
      {/each}
    {/if}
    <div class="scholar"><Scholar {mission} /></div>
    <div class="prize">
      {#if won && !trophy}
        <Glyph sign="cards" />
        <span class="tick"><Glyph sign="tick" /></span>
      {:else}
        <TrophyCard {mission} {level} {trophy} />
      {/if}
    </div>
  </div>
  <h3>{words.title}</h3>
  <p>{expeditionName(mission, level)}. {words.line}</p>
  <ul>
    <li>
      <i><Glyph sign="cards" /></i>
      {t('cards-collected', { collected: view.collected_cards.length, cards: view.goal.cards })}
    </li>
    <li>
      <i>
        {#if view.goal.measure === 'points'}<Glyph sign="star" />{:else}<Tool tool="shovel" />{/if}
      </i>
      {progressLabel(view.goal, view.progress)}
    </li>
  </ul>
  {#each rewards as token (token)}
    <p class="reward">
      <i><Special {token} /></i>
      <span>
        <b>{t('token-just-earned', { token: t(`special-name-${token}`) })}</b>
        {t(`special-effect-${token}`)}
      </span>
    </p>
  {/each}
  {#if trophy}<p class="note">
      <b>{t(`instrument-name-${instrument}`)}.</b>
      {t(`instrument-note-${instrument}`)}
    </p>{/if}
  {#if outcome === 'completed'}
    <p class="short"><i><Glyph sign="cup" /></i>{shortfall(view.goal, view.progress)}</p>
  {:else if !shiny}
    <p class="note">{trophyNeeds(view.goal, earned)}</p>
  {/if}
</div>

<style>
  .result {
    display: grid;
    gap: 6px;
    text-align: center;
  }
  .stage {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 18px;
    height: 196px;
    overflow: hidden;
    border-radius: 16px;
    background:
      radial-gradient(90% 34% at 50% 108%, #ffe6a0 97%, #fff 98% 104%, transparent 105%),
      linear-gradient(#7fd8f0, #d4f4fa 62%, #35c6dc 62%);
  }
  .won {
    background:
      radial-gradient(90% 34% at 50% 108%, #ffe6a0 97%, transparent 98%),
      repeating-conic-gradient(#35c6dc 0 10deg, #5ad6e6 10deg 20deg);
  }
  .scholar {
    position: relative;
    width: 92px;
  }
  .prize {
    position: relative;
    width: 138px;
    rotate: 4deg;
  }
  .tick {
    position: absolute;
    top: 32%;
    left: 42%;
    width: 36%;
  }
  .won .prize {
    filter: drop-shadow(0 0 12px #fff);
    animation: present 0.9s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  .won .scholar {
    animation: hop 0.3s ease-out 8 alternate;
  }
  .confetti {
    position: absolute;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    animation: fall 1.8s ease-out backwards;
  }
  h3 {
    margin: 4px 0 0;
    font: 600 32px/1.1 'Fredoka Variable';
  }
  p,
  ul {
    margin: 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 4px 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 14px 4px 10px;
    border-radius: 20px;
    background: var(--toko-sand);
    font-weight: 500;
  }
  i {
    width: 26px;
  }
  .reward {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 10px;
    padding: 6px 16px 8px 10px;
    border-radius: 16px;
    background: #d3f4f0;
    text-align: left;
  }
  .reward i {
    flex: none;
    width: 48px;
    animation: present 0.9s 0.6s backwards;
  }
  .short {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 8px;
    text-align: left;
  }
  .short i {
    flex: none;
  }
  .note {
    color: var(--toko-soft);
    font-size: 15px;
  }
  b {
    font-weight: 600;
  }
  @keyframes present {
    from {
      transform: scale(0.1) rotate(-200deg);
    }
  }
  @keyframes hop {
    to {
      translate: 0 -14px;
    }
  }
  @keyframes fall {
    from {
      translate: 0 -220px;
      transform: rotate(540deg);
    }
  }
</style>
