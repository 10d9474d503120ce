<!-- A trophy card, or the place that waits for one. It fills its parent's width. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import Instrument from '../art/Instrument.svelte';
  import { levelShades } from '../art/palette';
  import { polar, polygon, range, star } from '../art/shapes';
  import { INSTRUMENTS } from '../trophies';
  import type { Level, Mission } from '../types';

  interface Props {
    mission: Mission;
    level: Level;
    trophy: { shiny: boolean; aided: boolean; box?: boolean } | null;
  }
  let { mission, level, trophy }: Props = $props();

  const id = $props.id();
  const shades = $derived(levelShades(level));
  const MIDDLE = { x: 50, y: 55 };
  const rays = range(12)
    .map((at) => polygon([MIDDLE, polar(90, at * 30, MIDDLE), polar(90, at * 30 + 15, MIDDLE)]))
    .join('');
  const sparkles = [
    star(4, 10, 3, { x: 16, y: 17 }),
    star(4, 7, 2, { x: 86, y: 90 }),
    star(4, 6, 2, { x: 13, y: 88 }),
  ];
</script>

<svg viewBox="0 0 100 110" aria-hidden="true">
  {#if trophy}
    <clipPath {id}><rect x="7" y="7" width="86" height="96" rx="7" /></clipPath>
    <rect
      x="1"
      y="1"
      width="98"
      height="108"
      rx="12"
      fill={trophy.shiny ? '#f5b014' : shades.main}
      stroke="#3a2618"
      stroke-width="2"
    />
    <g clip-path="url(#{id})">
      <rect width="100" height="110" fill={trophy.shiny ? '#ffe680' : shades.light} />
      {#if trophy.shiny}<path d={rays} fill="#fff8d0" />{/if}
    </g>
    <Instrument name={INSTRUMENTS[mission][level]} shiny={trophy.shiny} x={12} y={17} size={76} />
    {#if trophy.shiny}
      <path d={sparkles.join('')} fill="#fff" stroke="#b97800" stroke-linejoin="round" />
    {/if}
    {#if trophy.aided}<Glyph sign="eye" x={70} y={2} size={27} />{/if}
    {#if trophy.box}<Glyph sign="box" x={68} y={78} size={28} />{/if}
  {:else}
    <rect
      x="2"
      y="2"
      width="96"
      height="106"
      rx="12"
      fill="#f0e1bb"
      stroke="#b79c68"
      stroke-width="2"
      stroke-dasharray="6 5"
    />
    <g class="faint">
      <Instrument name={INSTRUMENTS[mission][level]} shiny={false} x={17} y={22} size={66} />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .faint {
    opacity: 0.2;
    filter: brightness(0) sepia(1);
  }
</style>
