<!-- Each player's chance to win through the game. A click goes to that move. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { listingOf } from '../server';
  import { text } from '../text';
  import { stopAt, type Viewer } from './viewer.svelte';

  const [WIDTH, HEIGHT, LEFT, EDGE] = [348, 190, 38, 10];
  /** The marks have a lane of their own above the lines, since mistakes often come together. */
  const [TOP, MARK] = [28, 20];

  interface Props {
    viewer: Viewer;
    points: Schemas['ChancePoint'][];
    marks: { step: number; seat: number }[];
  }
  let { viewer, points, marks }: Props = $props();
  const { replay } = $derived(viewer);
  const { seats } = $derived(viewer.shown.frame);
  const team = $derived(listingOf(replay.game).cooperative);
  const lines = $derived(team ? [{ ...seats[0], name: text.review.team }] : seats);
  const now = $derived(replay.stops[viewer.index].step);

  const x = (step: number) =>
    LEFT + (stopAt(replay, step) / (viewer.last || 1)) * (WIDTH - LEFT - EDGE);
  const y = (chance: number) => TOP + (1 - chance) * (HEIGHT - TOP - EDGE);
  const chanceAt = (step: number, seat: number) =>
    (points.findLast((point) => point.step <= step) ?? points[0])?.chances[seat] ?? 0;

  const pins = $derived.by(() => {
    const inOrder = marks.map((mark, rank) => ({ ...mark, rank })).sort((a, b) => a.step - b.step);
    let left = -Infinity;
    return inOrder.map((mark, index) => {
      const furthest = WIDTH - EDGE - (inOrder.length - 1 - index) * MARK;
      left = Math.min(Math.max(x(mark.step), left + MARK), furthest);
      return { ...mark, left };
    });
  });

  function seek(event: PointerEvent & { currentTarget: Element }) {
    if (!event.buttons) return;
    const box = event.currentTarget.getBoundingClientRect();
    const along = ((event.clientX - box.left) / box.width) * WIDTH - LEFT;
    viewer.goTo(Math.round((along / (WIDTH - LEFT - EDGE)) * viewer.last));
  }
</script>

<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label={text.review.chart(viewer.forTrophy)}
  onpointerdown={seek}
  onpointermove={seek}
>
  {#each [0, 0.25, 0.5, 0.75, 1] as level (level)}
    <path d="M{LEFT} {y(level)}H{WIDTH - EDGE}" stroke="#e6dcc6" />
    <text x={LEFT - 5} y={y(level) + 4} text-anchor="end">{text.percent(level)}</text>
  {/each}
  <path d="M{x(now)} {y(0)}V{y(1)}" stroke="var(--night)" stroke-dasharray="3 3" />
  {#each lines as { color }, seat (seat)}
    <polyline
      points={points.map(({ step, chances }) => `${x(step)},${y(chances[seat])}`).join(' ')}
      stroke={color}
    />
  {/each}
  {#each lines.keys() as seat (seat)}
    <SeatMark {seat} x={x(now)} y={y(chanceAt(now, seat))} size={14} outline="#fff" />
  {/each}
  {#each pins as { step, seat, rank, left } (step)}
    <path
      d="M{left} {MARK / 2}L{x(step)} {TOP}V{y(chanceAt(step, seat))}"
      fill="none"
      stroke={seats[seat].color}
      opacity="0.5"
    />
    <g transform="translate({left} {MARK / 2})">
      <circle r="8.5" fill={seats[seat].color} stroke="#fff" />
      <text class="rank" y="4" text-anchor="middle">{rank + 1}</text>
    </g>
  {/each}
</svg>
<ul class="bare-list button-row">
  {#each lines as { name }, seat (seat)}
    <li><SeatMark {seat} size={13} /> {name} <b>{text.percent(chanceAt(now, seat))}</b></li>
  {/each}
</ul>

<style>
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
  .rank {
    fill: #fff;
    font-weight: 700;
  }
  ul {
    gap: 0 14px;
    font-size: 15px;
  }
</style>
