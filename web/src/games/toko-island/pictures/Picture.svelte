<!-- A tip without words. Each reads from left to right, and needs none of its motion. -->
<script lang="ts" module>
  import type { LiveCard, Size, Special as Token, Tool, Treasure, Zone } from '../types';

  interface Find {
    size: Size;
    treasure: Treasure;
  }

  export type Scene =
    | { kind: 'goal' | 'stop' | 'watch' }
    | { kind: 'card' | 'hunt' | 'moveOn'; card: LiveCard }
    | { kind: 'dig' | 'remember'; size: Size }
    | { kind: 'tool'; tool: Tool; zone: Zone; digs: number }
    | { kind: 'special'; token: Token }
    | { kind: 'count'; held: Find; card: LiveCard }
    | { kind: 'serve'; held: Find; cards: LiveCard[] }
    | { kind: 'place'; held: Find };
</script>

<script lang="ts">
  import { HAND } from '../../../ui/hand';
  import CardFace from '../art/CardFace.svelte';
  import Coin from '../art/Coin.svelte';
  import Glyph from '../art/Glyph.svelte';
  import { INK, levelShades, sizeShades, zoneShades } from '../art/palette';
  import { range } from '../art/shapes';
  import Special from '../art/Special.svelte';
  import ToolTile from '../art/ToolTile.svelte';
  import Child from './Child.svelte';
  import TurnedCoin from './TurnedCoin.svelte';

  let { scene }: { scene: Scene } = $props();

  const GO = '#1f7f37';
  const SIZES: Size[] = ['small', 'medium', 'large'];
</script>

{#snippet card({ treasures, found }: Pick<LiveCard, 'treasures' | 'found'>, x: number, width = 44)}
  <svg {x} y={36 - width * 0.71} {width} height={width * 1.42} stroke="none">
    <CardFace {treasures} {found} edge={levelShades('easy').main} />
  </svg>
{/snippet}

{#snippet arrow(x: number, way = 1)}
  <g transform="translate({x} 36) scale({way} 1)">
    <path class="nudge" d="M-9-4h8v-6l11 10-11 10v-6h-8z" fill="#fff" />
  </g>
{/snippet}

{#snippet finger(x: number, y: number)}
  <g transform="translate({x} {y}) rotate(-25) scale(0.6) translate(-18 0)">
    <path class="press" d={HAND} fill="#fff" stroke-width="3" />
  </g>
{/snippet}

{#snippet glass(x: number)}
  <g class="search">
    <path d="M{x + 18} 50l13 14" stroke-width="9" />
    <path d="M{x + 18} 50l13 14" stroke="#c47f3c" stroke-width="5.5" />
    <circle cx={x} cy="32" r="25" stroke-width="6" />
    <circle cx={x} cy="32" r="25" stroke="#8fb0ea" stroke-width="3" />
  </g>
{/snippet}

<svg
  class="toko picture"
  viewBox="0 0 168 72"
  fill="none"
  stroke={INK}
  stroke-width="1.8"
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
>
  <rect width="168" height="72" fill="#fff3cf" stroke="none" />
  {#if scene.kind === 'card' || scene.kind === 'hunt'}
    {const { treasures, found } = $derived(scene.card)}
    {@render card(scene.card, 12)}
    {@render arrow(74)}
    <Coin
      tokenSize="medium"
      kind={treasures.find((one) => !found.includes(one))}
      x={103}
      y={12}
      size={38}
    />
    {@render glass(122)}
  {:else if scene.kind === 'goal'}
    {#each ['tiki', 'mask', 'jade'] as const as treasure, at (treasure)}
      {@render card({ treasures: [treasure], found: [] }, 5 + at * 26, 29)}
      <g class="pop" style:animation-delay="{at * 0.25}s">
        <Glyph sign="tick" x={12 + at * 26} y={48} size={17} />
      </g>
    {/each}
    {@render arrow(99)}
    <g class="hop"><Child x={114} y={16} size={48} /></g>
    <Glyph sign="star" x={107} y={5} size={16} />
    <Glyph sign="star" x={149} y={3} size={16} />
  {:else if scene.kind === 'special'}
    <Special token={scene.token} x={10} y={8} size={48} />
    {@render finger(42, 42)}
    {@render arrow(80)}
    <ToolTile tool="shovel" zone="jungle" x={103} y={13} size={46} />
    <g class="pop"><Special token={scene.token} x={134} y={39} size={27} /></g>
  {:else if scene.kind === 'tool'}
    {const digs = $derived(Math.min(3, scene.digs))}
    <ToolTile tool={scene.tool} zone={scene.zone} x={8} y={8} size={46} />
    {@render finger(40, 40)}
    {@render arrow(71)}
    <rect x="86" y="11" width="78" height="50" rx="20" fill={zoneShades(scene.zone).main} />
    {#each range(digs) as at (at)}
      <g class="pop" style:animation-delay="{at * 0.25}s">
        <Coin tokenSize="medium" x={126 + (at - digs / 2) * 24} y={24} size={22} />
      </g>
    {/each}
  {:else if scene.kind === 'dig'}
    <Coin tokenSize={scene.size} x={12} y={9} size={48} />
    {@render finger(42, 38)}
    {@render arrow(84)}
    <g class="turn"><TurnedCoin tokenSize={scene.size} x={107} y={9} size={50} /></g>
  {:else if scene.kind === 'remember'}
    <Child x={12} y={20} size={48} />
    <circle cx="68" cy="33" r="3" fill="#fff" />
    <circle cx="79" cy="27" r="4.5" fill="#fff" />
    <path
      d="M100 14q7-14 22-8 14-7 22 5 19 0 17 18 7 14-7 22-3 16-20 12-12 9-24 0-17 2-17-14-11-10-3-21 0-12 10-14z"
      fill="#fff"
    />
    <g class="pop"><TurnedCoin tokenSize={scene.size} x={105} y={13} size={42} /></g>
  {:else if scene.kind === 'count'}
    <Coin tokenSize={scene.held.size} kind={scene.held.treasure} x={10} y={8} size={48} />
    {@render finger(50, 46)}
    {@render arrow(84)}
    {@render card(scene.card, 106)}
    <g class="pop"><Glyph sign="tick" x={140} y={46} size={22} /></g>
  {:else if scene.kind === 'stop'}
    <rect x="8" y="9" width="48" height="48" rx="16" fill={GO} />
    <Glyph sign="put-back" x={15} y={15} size={34} />
    {@render finger(46, 44)}
    <TurnedCoin tokenSize="medium" x={72} y={19} size={32} />
    {@render arrow(117)}
    <g class="turn"><Coin tokenSize="medium" x={131} y={19} size={32} /></g>
  {:else if scene.kind === 'watch'}
    <Child x={8} y={10} size={54} />
    <path class="nudge" d="M70 36h30M70 30l28-10M70 42l28 10" stroke-dasharray="3 6" />
    <g class="turn"><TurnedCoin tokenSize="large" x={110} y={10} size={48} /></g>
  {:else if scene.kind === 'place'}
    <Coin tokenSize={scene.held.size} kind={scene.held.treasure} x={5} y={15} size={40} />
    {@render arrow(58)}
    <rect x="72" y="13" width="92" height="46" rx="8" fill="#c07b38" />
    {#each SIZES as size, at (size)}
      {const fits = $derived(size === scene.held.size)}
      <circle
        cx={[86, 112, 144][at]}
        cy="36"
        r={[10, 12.5, 15][at]}
        fill={fits ? '#fff35c' : '#fffdf5'}
        stroke={sizeShades(size).main}
        stroke-width="3"
      />
      {#if fits}{@render finger([86, 112, 144][at], 38)}{/if}
    {/each}
  {:else if scene.kind === 'serve'}
    {@render card(scene.cards[0], 4, 38)}
    {@render arrow(55, -1)}
    <Coin tokenSize={scene.held.size} kind={scene.held.treasure} x={67} y={18} size={34} />
    {@render arrow(113)}
    {@render card(scene.cards[1], 126, 38)}
  {:else if scene.kind === 'moveOn'}
    {@render card(scene.card, 8)}
    <circle cx="83" cy="31" r="19" fill={GO} />
    <Glyph sign="next" x={70} y={18} size={26} />
    {@render finger(90, 42)}
    <Glyph sign="cards" x={110} y={8} size={54} />
    <g class="pop"><Glyph sign="tick" x={133} y={26} size={21} /></g>
  {/if}
</svg>

<style>
  .picture {
    display: block;
    width: 100%;
    height: 100%;
  }
  .nudge,
  .press,
  .search,
  .pop,
  .hop,
  .turn {
    transform-box: fill-box;
    transform-origin: center;
    animation: 1.6s ease-in-out 4;
  }
  .nudge {
    animation-name: nudge;
  }
  .press {
    animation-name: press;
  }
  .search {
    animation-name: search;
  }
  .pop {
    animation-name: pop;
  }
  .hop {
    animation-name: hop;
  }
  .turn {
    animation-name: turn;
  }
  @keyframes nudge {
    50% {
      transform: translateX(3px);
    }
  }
  @keyframes press {
    50% {
      transform: translateY(14px);
    }
  }
  @keyframes search {
    30% {
      transform: translate(8px, -3px);
    }
    65% {
      transform: translate(-7px, 3px);
    }
  }
  @keyframes pop {
    20% {
      transform: scale(1.18);
    }
    40% {
      transform: none;
    }
  }
  @keyframes hop {
    25%,
    75% {
      transform: translateY(-7px);
    }
    50% {
      transform: none;
    }
  }
  @keyframes turn {
    12% {
      transform: scaleX(0);
    }
    28% {
      transform: none;
    }
  }
</style>
