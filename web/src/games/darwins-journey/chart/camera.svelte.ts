// Zooms and pans the chart. It pans by scrolling, so that the browser can show what takes focus.
import { clamp } from '../../../ui/layout';
import type { Point } from '../art/engraving';
import { CHART } from './geography';

/** Below this, neighbouring spaces are too close for a finger. */
const TOUCHABLE = 0.66;
/** Below this, the whole chart is too small to be the usual view. */
const READABLE = 0.58;
const CLOSEST = 2;
/** The most that the chart is enlarged unasked. */
const COMFORTABLE = 1.1;
/** Room to leave round a place that must be seen, in the chart's own pixels. */
const MARGIN: Point = [40, 30];
const GLIDE_MS = 300;

interface Aim {
  zoom: number;
  at: Point;
}

const axes = (value: (axis: number) => number): Point => [value(0), value(1)];

export class Camera {
  zoom = $state(1);
  /** The zoom at which the whole chart is in view. */
  whole = $state(1);
  readonly closest = CLOSEST;
  readonly #port: HTMLElement;
  readonly #moves: () => boolean;
  #size: Point = [0, 0];
  #at: Point;
  #subject: Point[];
  #close = false;
  /** The player has chosen this view, so a change of size keeps it. */
  #steered = false;
  #scroll: Point = [0, 0];
  #glide = 0;

  constructor(port: HTMLElement, start: Point, moves: () => boolean) {
    this.#port = port;
    this.#at = start;
    this.#subject = [start];
    this.#moves = moves;
  }

  resized(): void {
    this.#size = [this.#port.clientWidth, this.#port.clientHeight];
    if (!this.#size[0] || !this.#size[1]) return;
    const wasWhole = this.zoom <= this.whole;
    this.whole = Math.min(...axes((axis) => this.#size[axis] / CHART[axis]));
    const kept = { zoom: wasWhole ? this.whole : this.zoom, at: this.#at };
    this.#jump(this.#steered ? kept : this.#framing());
  }

  /** Takes note of a scroll that the browser made. */
  scrolled(): void {
    const scroll: Point = [this.#port.scrollLeft, this.#port.scrollTop];
    if (!this.#port.clientWidth || scroll.every((at, axis) => at === this.#scroll[axis])) return;
    cancelAnimationFrame(this.#glide);
    this.#scroll = scroll;
    this.#at = this.#inside(
      axes((axis) => (scroll[axis] + this.#size[axis] / 2) / this.zoom),
      this.zoom,
    );
  }

  /**
   * Shows these points, or if they are too far apart, those near the first. With none it stays
   * where it is. `close` is for choosing among them.
   */
  show(points: Point[], close: boolean): void {
    this.#close = close;
    if (points.length) this.#subject = points;
    else if (this.#steered) return;
    const seen = (point: Point) =>
      point.every(
        (at, axis) =>
          (Math.abs(at - this.#at[axis]) + MARGIN[axis] / 2) * this.zoom <= this.#size[axis] / 2,
      );
    if (this.#steered && this.zoom >= TOUCHABLE && points.every(seen)) return;
    this.#steered = false;
    if (this.#size[0]) this.#glideTo(this.#framing());
  }

  /** Looks closely at these points, as the player has asked. */
  visit(points: Point[]): void {
    this.#steered = true;
    this.#glideTo(this.#fitting(this.#near(points), Math.max(COMFORTABLE, this.whole * 1.3)));
  }

  zoomBy(factor: number): void {
    this.#steered = true;
    this.#glideTo({ zoom: this.zoom * factor, at: this.#at });
  }

  /** Moves the chart by `shift`, and zooms about `about`. Both are in pixels, from the middle. */
  steer(shift: Point, factor = 1, about: Point = [0, 0]): void {
    this.#steered = true;
    const zoom = this.#allowed(this.zoom * factor);
    const held = (axis: number) => this.#at[axis] + (about[axis] - shift[axis]) / this.zoom;
    this.#jump({ zoom, at: axes((axis) => held(axis) - about[axis] / zoom) });
  }

  stop(): void {
    cancelAnimationFrame(this.#glide);
  }

  #allowed(zoom: number): number {
    return clamp(this.whole, zoom, Math.max(CLOSEST, this.whole));
  }

  #inside(at: Point, zoom: number): Point {
    return axes((axis) => {
      const half = Math.min(this.#size[axis] / zoom, CHART[axis]) / 2;
      return clamp(half, at[axis], CHART[axis] - half);
    });
  }

  #framing(): Aim {
    if (!this.#close && this.whole >= READABLE) return { zoom: this.whole, at: this.#at };
    const filling = clamp(this.#close ? 1 : TOUCHABLE, this.#size[1] / CHART[1], COMFORTABLE);
    return this.#fitting(this.#near(this.#subject), filling);
  }

  /** As many of the points as can be read together, taken in order. */
  #near(points: Point[]): Point[] {
    const reach = this.#size[0] / TOUCHABLE - 2 * MARGIN[0];
    return points.reduce<Point[]>(
      (kept, point) =>
        kept.every(([x]) => Math.abs(x - point[0]) <= reach) ? [...kept, point] : kept,
      [],
    );
  }

  #fitting(points: Point[], most: number): Aim {
    const low = axes((axis) => Math.min(...points.map((point) => point[axis])) - MARGIN[axis]);
    const high = axes((axis) => Math.max(...points.map((point) => point[axis])) + MARGIN[axis]);
    const fit = Math.min(...axes((axis) => this.#size[axis] / (high[axis] - low[axis])));
    const zoom = clamp(TOUCHABLE, fit, most);
    // Where even that leaves some out, the first stays in.
    const at = axes((axis) => {
      const slack = Math.max(0, this.#size[axis] / zoom / 2 - MARGIN[axis]);
      const first = points[0][axis];
      return clamp(first - slack, (low[axis] + high[axis]) / 2, first + slack);
    });
    return { zoom, at };
  }

  #jump(aim: Aim): void {
    this.stop();
    this.zoom = this.#allowed(aim.zoom);
    this.#at = this.#inside(aim.at, this.zoom);
    // Set here and not in the markup, since the scroll needs the new size at once.
    this.#port.style.setProperty('--zoom', String(this.zoom));
    this.#port.scrollTo(...axes((axis) => this.#at[axis] * this.zoom - this.#size[axis] / 2));
    this.#scroll = [this.#port.scrollLeft, this.#port.scrollTop];
  }

  #glideTo(aim: Aim): void {
    const from = { zoom: this.zoom, at: this.#at };
    const zoom = this.#allowed(aim.zoom);
    const at = this.#inside(aim.at, zoom);
    const still = zoom === from.zoom && at.every((value, axis) => value === from.at[axis]);
    if (still || !this.#moves()) return this.#jump(aim);
    const start = performance.now();
    const step = () => {
      const done = Math.min(1, (performance.now() - start) / GLIDE_MS);
      const between = (a: number, b: number) => b + (a - b) * (1 - done) ** 3;
      this.#jump({
        zoom: between(from.zoom, zoom),
        at: axes((axis) => between(from.at[axis], at[axis])),
      });
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }
}
