<script lang="ts">
  import SeatMark from '../../../ui/SeatMark.svelte';
  import { target } from '../../../ui/target';
  import type { SeatInfo } from '../../contract';
  import Glyph from '../art/Glyph.svelte';
  import { t } from '../messages';
  import type { View } from '../types';

  let { seats, view }: { seats: SeatInfo[]; view: View } = $props();
</script>

<ul aria-label={t('crew')}>
  {#each seats as { name, color }, seat (seat)}
    {const playing = $derived(seat === view.seat && !view.result)}
    <li class={['toko-panel', { playing }]} style:--seat={color}>
      <span class="mark"><SeatMark {seat} color="#fff" /></span>
      <b aria-hidden={playing}>{name}</b>
      {#if playing}<span class="visually-hidden">{t('playing', { name })}</span>{/if}
    </li>
  {/each}
  {#if view.memory_aid}
    <li class="aid">
      <div {@attach target(() => ({ label: t('memory-aid-on') }))}><Glyph sign="eye" /></div>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-direction: var(--crew-direction, row);
    justify-content: center;
    gap: var(--crew-gap, 0.25em);
    height: 100%;
    margin: 0;
    padding: 0 0 0.25em;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    max-height: 2.6em;
    padding: 0.12em 0.5em 0.12em 0.14em;
    border-radius: 2em;
    transition: background 0.3s;
  }
  .playing {
    background: var(--seat);
    color: #fff;
    box-shadow: 0 0 0 0.16em #fff;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(1.3em * var(--crew-mark, 1));
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--seat);
  }
  .mark :global(svg) {
    width: 66%;
    height: 66%;
  }
  b {
    overflow: hidden;
    font-size: 0.88em;
    font-weight: 600;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .aid {
    flex: none;
    justify-content: center;
    padding: 0;
  }
  .aid div {
    width: 1.7em;
  }
</style>
