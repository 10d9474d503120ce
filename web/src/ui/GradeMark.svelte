<!-- How good a move is, by sign and by colour. In SVG it is centred on `x` and `y`. -->
<script lang="ts" module>
  import type { Grade } from '../games/contract';

  export const GRADE_COLORS: Record<Grade, string> = {
    best: '#1f7a3d',
    equal: '#1f7a3d',
    good: '#55656e',
    inaccuracy: '#2a6bb0',
    mistake: '#a85a00',
    blunder: '#b3261e',
  };
  const SIGNS = { best: '', equal: '=', good: '~', inaccuracy: '?!', mistake: '?', blunder: '??' };
  const STAR = 'M0-8l2.3 5.2 5.6.5-4.2 3.7 1.2 5.5L0 4l-4.9 2.9 1.2-5.5-4.2-3.7 5.6-.5z';
</script>

<script lang="ts">
  import { t } from '../i18n';

  interface Props {
    grade: Grade;
    size?: number;
    x?: number;
    y?: number;
  }
  let { grade, size = 20, x = size / 2, y = size / 2 }: Props = $props();
</script>

<svg
  viewBox="-13 -13 26 26"
  width={size}
  height={size}
  x={x - size / 2}
  y={y - size / 2}
  role="img"
  aria-label={t(`grade-${grade}`)}
  data-grade={grade}
>
  <circle r="11.5" fill={GRADE_COLORS[grade]} stroke="#fff" stroke-width="2" />
  {#if grade === 'best'}<path d={STAR} />{:else}<text y="5.5">{SIGNS[grade]}</text>{/if}
</svg>

<style>
  svg {
    flex: none;
    fill: #fff;
    vertical-align: -4px;
  }
  text {
    font: 800 16px var(--sans);
    letter-spacing: -0.5px;
    text-anchor: middle;
  }
</style>
