<!-- A die that tumbles in and comes to rest on `roll`. It fills its parent's width. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import { die } from '../art/pastimes';

  let { roll, faces }: { roll: number; faces: number[] } = $props();

  const TURNS = 4;
</script>

<span class="die" data-roll={roll}>
  <Art picture={die(roll)} />
  {#each { length: TURNS }, turn (turn)}
    <span style:--turn={turn}><Art picture={die(faces[(turn * 5 + 1) % faces.length])} /></span>
  {/each}
</span>

<style>
  .die {
    position: relative;
    display: block;
    rotate: 8deg;
    filter: drop-shadow(0 3px 3px #2b1d0a88);
    animation: tumble 0.65s ease-out;
  }
  .die span {
    position: absolute;
    inset: 0;
    visibility: hidden;
    animation: pass 0.13s calc(var(--turn) * 0.13s);
  }
  @keyframes tumble {
    from {
      translate: -260% -30%;
      rotate: -460deg;
      scale: 0.4;
    }
    45% {
      translate: -90% 18%;
    }
    70% {
      translate: -30% -18%;
    }
  }
  @keyframes pass {
    from,
    to {
      visibility: visible;
    }
  }
</style>
