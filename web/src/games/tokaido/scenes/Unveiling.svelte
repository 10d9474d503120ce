<!-- Gilded screens slide apart on a finished panorama. It fills its positioned parent. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import { medal } from '../art/icons';
  import { PAINTING_HEIGHT, paintingOf } from '../art/panoramas';
  import { gildedScreen } from '../art/scenes';
  import Standee from '../players/Standee.svelte';
  import type { Frame } from '../types';

  interface Props {
    frame: Frame;
    pawn: number;
    kind: string;
    /** Whether it wins the achievement. */
    first: boolean;
  }
  let { frame, pawn, kind, first }: Props = $props();
  const { width, picture } = $derived(paintingOf(kind));
</script>

<div class="alcove" data-unveiled={kind}>
  <span class="painter"><Standee {frame} {pawn} /></span>
  <div class="painting" style:--shape={width / PAINTING_HEIGHT}>
    <Art {picture} viewBox="0 0 {width} {PAINTING_HEIGHT}" />
    {#if first}<span class="medal"><Art picture={medal(kind)} /></span>{/if}
  </div>
  {#each ['left', 'right'] as side (side)}
    <span class={['screen', side]}><Art picture={gildedScreen} viewBox="0 0 280 160" /></span>
  {/each}
</div>

<style>
  .alcove {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1cqw;
    background: radial-gradient(#4a6697, #1b2c4d 85%);
    container-type: size;
  }
  .painter {
    flex: none;
    align-self: end;
    width: 50cqh;
    margin-bottom: 5cqh;
    filter: drop-shadow(0 0 1.5px #fff);
  }
  .painting {
    position: relative;
    width: min(80cqh * var(--shape), 95cqw - 50cqh);
    border: 2px solid #fffdf8;
    box-shadow:
      0 0 0 2px #d9a32f,
      0 0 26px 4px #ffe9a877;
  }
  .medal {
    position: absolute;
    right: -4cqh;
    bottom: -6cqh;
    width: 34cqh;
    animation: press 0.3s 1.2s ease-in backwards;
  }
  .screen {
    position: absolute;
    inset: 0 50% 0 0;
    display: flex;
    align-items: center;
    overflow: hidden;
    translate: -101%;
    border: 3px solid #2b2a33;
    background: #e2b552;
    animation: part 0.9s 0.35s ease-in-out backwards;
  }
  .right {
    inset: 0 0 0 50%;
    translate: 101%;
    scale: -1 1;
  }
  @keyframes part {
    from {
      translate: 0;
    }
  }
  @keyframes press {
    from {
      scale: 3;
      opacity: 0;
    }
  }
</style>
