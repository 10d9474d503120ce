import { api } from '../../api/client';
import type { Replay } from '../../api/types';
import type { AnyFrame } from '../../games/registry';
import { frameOf } from '../frames';
import { complain } from '../notices.svelte';

/** A step of a game, and moves that are tried from there. A move may be several actions. */
export interface Place {
  step: number;
  moves: string[][];
}

/** Through the eyes of the seat to move, which may act. */
export async function fetchPlace(replay: Replay, { step, moves }: Place): Promise<AnyFrame> {
  const position = await api.get('/api/replays/{id}/lines/{step}', {
    params: { path: { id: replay.id, step }, query: { line: moves.flat() } },
  });
  // The seats take turns here, so the prompt needs a name.
  const held = moves.length ? [...replay.seats.keys()] : [];
  return frameOf(replay.board, { ...replay, ...position, held }, position);
}

export class Line {
  shown = $state.raw<Place & { frame: AnyFrame }>();
  #wanted = $state.raw<Place>();

  constructor(readonly replay: Replay) {}

  get busy(): boolean {
    return this.#wanted !== undefined;
  }

  /** Where it starts, or is about to. */
  get step(): number {
    return (this.#wanted ?? this.shown)?.step ?? -1;
  }

  get length(): number {
    return this.shown?.moves.length ?? 0;
  }

  play(move: string[]): void {
    const { shown } = this;
    if (shown && !this.busy)
      void this.go({ step: shown.step, moves: [...shown.moves, move] }, true);
  }

  /** Keeps so many of its moves. */
  cut(length: number): void {
    const { shown } = this;
    if (shown) void this.go({ step: shown.step, moves: shown.moves.slice(0, length) });
  }

  /** The board acts out only a step forward. */
  async go(place: Place, forward = false): Promise<void> {
    this.#wanted = place;
    const frame = await fetchPlace(this.replay, place).catch(complain);
    if (this.#wanted !== place) return;
    if (frame) this.shown = { ...place, frame: forward ? frame : { ...frame, events: [] } };
    this.#wanted = undefined;
  }
}
