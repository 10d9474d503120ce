<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { date } from '../../i18n/format';

  const FIRST_RATING = 1500;
  const STEP = 50;
  const [HEIGHT, LEFT, MARGIN, FOOT] = [170, 44, 10, 26];

  let { ratings }: { ratings: Schemas['RatingPoint'][] } = $props();
  let width = $state(300);
  const last = $derived(ratings[ratings.length - 1]);
  const points = $derived([{ games: 0, rating: FIRST_RATING }, ...ratings]);
  const values = $derived(points.map(({ rating }) => rating));
  const low = $derived(STEP * Math.floor((Math.min(...values) - 1) / STEP));
  const high = $derived(STEP * Math.ceil((Math.max(...values) + 1) / STEP));
  const x = (games: number) => LEFT + ((width - LEFT - MARGIN) * games) / last.games;
  const y = (rating: number) =>
    MARGIN + ((HEIGHT - MARGIN - FOOT) * (high - rating)) / (high - low);
</script>

<div bind:clientWidth={width}>
  <svg
    width="100%"
    height={HEIGHT}
    role="img"
    aria-label={t('profile-chart', { first: String(FIRST_RATING), last: String(last.rating) })}
  >
    {#each [low, (low + high) / 2, high] as level (level)}
      <line x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
      <text x={LEFT - 6} y={y(level) + 5} text-anchor="end">{level}</text>
    {/each}
    <polyline points={points.map(({ games, rating }) => `${x(games)},${y(rating)}`).join(' ')} />
    <circle cx={x(last.games)} cy={y(last.rating)} r="5" />
    <text x={LEFT} y={HEIGHT - 4}>{date(ratings[0].at)}</text>
    <text x={width} y={HEIGHT - 4} text-anchor="end">{date(last.at)}</text>
  </svg>
</div>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    font-size: 14px;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  circle {
    fill: var(--accent);
  }
</style>
