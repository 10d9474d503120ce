import { api, wholeLog } from '../../api/client';
import type { Replay } from '../../api/types';
import type { AnyFrame, AnyGame } from '../../games/registry';
import { settings } from '../device';
import { frameOf, holdOf } from '../frames';
import { complain } from '../notices.svelte';
import { listingOf } from '../server';

const SHORTEST_STOP_MS = 800;
/** Dragging the slider asks for a position no oftener than this. */
const SCRUB_MS = 90;

export async function fetchFrame(replay: Replay, step: number, seat: number | null) {
  const position = await api.get('/api/replays/{id}/frames/{step}', {
    params: { path: { id: replay.id, step }, query: { seat } },
  });
  return frameOf(replay.board, { ...replay, ...position }, position);
}

export function fetchLog({ id }: Replay, seat: number | null) {
  return wholeLog((first) =>
    api.get('/api/replays/{id}/log', { params: { path: { id }, query: { seat, first } } }),
  );
}

export function stopAt(replay: Replay, step: number): number {
  return Math.max(
    0,
    replay.stops.findLastIndex((stop) => stop.step <= step),
  );
}

export interface Shown {
  index: number;
  frame: AnyFrame;
  /** What led here. The frame leaves it out after a jump, so that the board does not act it out. */
  events: AnyFrame['events'];
}

/** A place in a replay. `index` and `seat` are what is wanted, and `shown` follows them. */
export class Viewer {
  index: number;
  seat: number | null;
  shown: Shown;
  playing = $state(false);
  #fetching = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly replay: Replay,
    readonly game: AnyGame,
    first: Omit<Shown, 'events'>,
  ) {
    this.index = $state(first.index);
    this.seat = $state(first.frame.seat);
    this.shown = $state.raw({
      ...first,
      frame: { ...first.frame, events: [] },
      events: first.frame.events,
    });
  }

  get last(): number {
    return this.replay.stops.length - 1;
  }

  /** Whether the coach's chances are those of a trophy, rather than of any win. */
  get forTrophy(): boolean {
    return listingOf(this.replay.game).campaign;
  }

  get team(): boolean {
    return listingOf(this.replay.game).cooperative;
  }

  get behind(): boolean {
    return this.index !== this.shown.index || this.seat !== this.shown.frame.seat;
  }

  goTo(index: number, seat = this.seat): void {
    this.pause();
    this.seat = seat;
    this.#want(index);
  }

  play(): void {
    this.playing = true;
    this.#want(this.index === this.last ? 0 : this.index + 1);
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  /** Cuts short the wait before the next stop. */
  hurry(): void {
    if (this.playing && !this.#fetching) this.#goOnIn(SHORTEST_STOP_MS * settings.value.pace);
  }

  #goOnIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#want(this.index + 1), ms);
  }

  #want(index: number): void {
    this.index = Math.max(0, Math.min(index, this.last));
    if (!this.#fetching) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#fetching = true;
    try {
      while (this.behind) {
        const { index, seat } = this;
        const frame = await fetchFrame(this.replay, this.replay.stops[index].step, seat);
        const { events } = frame;
        if (index !== this.shown.index + 1) frame.events = [];
        this.shown = { index, frame, events };
        await new Promise((resolve) => setTimeout(resolve, SCRUB_MS));
      }
    } catch (error) {
      complain(error);
      this.index = this.shown.index;
      this.seat = this.shown.frame.seat;
      this.pause();
    }
    this.#fetching = false;
    if (this.index === this.last) this.pause();
    if (!this.playing) return;
    const hold = Math.max(
      holdOf(this.game, this.shown.frame),
      SHORTEST_STOP_MS * settings.value.pace,
    );
    this.#goOnIn(hold);
  }
}
