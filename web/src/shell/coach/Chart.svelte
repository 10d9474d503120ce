<!-- Each player's chance to win, or expected score, through the game. A click goes to that move. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import GradeMark from '../../ui/GradeMark.svelte';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { seatColor } from '../../ui/seats';

  import { opponentOf } from '../names';
  import { stopAt, type Viewer } from '../replay/viewer.svelte';
  import { listingOf } from '../server';
  import { bonusLabel, chanceText } from './chances';
  import { levelsFor, usualMeasure, type Measure } from './chart';
  import type { Mark } from './reviewer.svelte';

  type Point = Schemas['ChancePoint'];

  const [WIDTH, HEIGHT, LEFT, EDGE] = [348, 160, 42, 10];
  /** More would hide the lines. */
  const MOST_MARKS = 8;

  interface Props {
    viewer: Viewer;
    points: Point[];
    marks: Mark[];
    whose: number | null;
  }
  let { viewer, points, marks, whose }: Props = $props();
  const { replay, game, team } = $derived(viewer);
  const { seats } = $derived(viewer.shown.frame);
  const labels = $derived({
    chances: t(viewer.forTrophy ? 'review-trophy-chance' : 'review-win-chance'),
    scores: t('review-scores'),
  });
  const measures: Measure[] = $derived(points[0].scores ? ['chances', 'scores'] : ['chances']);
  let measure = $derived(usualMeasure(points, whose));
  const now = $derived(replay.stops[viewer.index].step);

  const lines = $derived.by(() => {
    const names = team ? [t('review-team')] : seats.map(({ name }) => name);
    const read = names.map((_, seat) => (point: Point) => point[measure]![seat]);
    if (measure === 'scores' && points[0].scores!.length > seats.length) {
      names.push(opponentOf(listingOf(replay.game)));
      read.push(({ scores }) => scores!.at(-1)!);
    } else if (measure === 'chances' && points.some(({ bonus }) => bonus)) {
      names.push(bonusLabel(game));
      read.push(({ bonus }) => bonus!);
    }
    return names.map((name, side) => ({ name, read: read[side] }));
  });
  const levels = $derived(
    measure === 'chances'
      ? [0, 0.25, 0.5, 0.75, 1]
      : levelsFor(lines.flatMap(({ read }) => points.map(read))),
  );
  const figure = (value: number) =>
    measure === 'chances' ? chanceText(value) : number(Math.round(value));

  const x = (step: number) =>
    LEFT + (stopAt(replay, step) / (viewer.last || 1)) * (WIDTH - LEFT - EDGE);
  const y = (value: number) =>
    EDGE + ((levels[4] - value) / (levels[4] - levels[0])) * (HEIGHT - 2 * EDGE);
  const at = (step: number, side: number) =>
    lines[side].read(points.findLast((point) => point.step <= step) ?? points[0]);

  function seek(event: PointerEvent & { currentTarget: Element }) {
    if (!event.buttons) return;
    const box = event.currentTarget.getBoundingClientRect();
    const along = ((event.clientX - box.left) / box.width) * WIDTH - LEFT;
    viewer.goTo(Math.round((along / (WIDTH - LEFT - EDGE)) * viewer.last));
  }
</script>

<div class="measures" role="group" aria-label={t('review-measure')}>
  {#each measures as one (one)}
    <button aria-pressed={one === measure} onclick={() => (measure = one)}>{labels[one]}</button>
  {/each}
</div>
<svg
  class="chart"
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label={labels[measure]}
  onpointerdown={seek}
  onpointermove={seek}
>
  {#each levels as level (level)}
    <path d="M{LEFT} {y(level)}H{WIDTH - EDGE}" stroke="#e6dcc6" />
    <text x={LEFT - 5} y={y(level) + 4} text-anchor="end">{figure(level)}</text>
  {/each}
  <path d="M{x(now)} {EDGE}V{HEIGHT - EDGE}" stroke="var(--night)" stroke-dasharray="3 3" />
  {#each lines as { read }, side (side)}
    <polyline
      points={points.map((point) => `${x(point.step)},${y(read(point))}`).join(' ')}
      stroke={seatColor(side)}
    />
  {/each}
  {#each lines.keys() as side (side)}
    <SeatMark seat={side} x={x(now)} y={y(at(now, side))} size={14} outline="#fff" />
  {/each}
  {#each marks.slice(0, MOST_MARKS).toReversed() as { step, seat, grade } (step)}
    <GradeMark {grade} size={17} x={x(step)} y={y(at(step, team ? 0 : seat))} />
  {/each}
</svg>
<ul class="bare-list button-row">
  {#each lines as { name }, side (side)}
    <li><SeatMark seat={side} size={13} /> {name} <b>{figure(at(now, side))}</b></li>
  {/each}
</ul>

<style>
  .measures {
    display: flex;
    gap: 4px;
    margin-top: 8px;
  }
  button {
    min-height: 32px;
    padding: 0 10px;
    border: 0;
    border-radius: 16px;
    background: none;
    color: var(--muted);
    font-size: 14px;
    font-weight: 600;
  }
  button[aria-pressed='true'] {
    background: var(--night);
    color: #fff;
  }
  svg {
    display: block;
    width: 100%;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }
  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  b {
    margin-left: 3px;
  }
  ul {
    gap: 0 14px;
    font-size: 15px;
  }
</style>
