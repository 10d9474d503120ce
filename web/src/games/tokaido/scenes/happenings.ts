// Reads a frame's events for what there is to show.
import { kindOf } from '../table';
import type { Board, Event, Frame, Gained } from '../types';

export interface Scene {
  pawn: number;
  /** The kind of stop. */
  kind: string;

  gains: Gained[];
  /** A panorama that has just got its last part. */
  finished?: string;
}

const isAward = (board: Board, { what, items }: Gained) =>
  what === 'temple_rank' || (what === 'achievement' && !(items[0] in board.panoramas));

/** What was gained at a stop. The awards that end the game are given elsewhere. */
export const gainsIn = (board: Board, events: Event[]) =>
  events
    .filter((event) => event.kind === 'gained')
    .filter((gain) => gain.what !== 'traveler' && !isAward(board, gain));

export const total = (gains: Gained[], of: 'points' | 'coins') =>
  gains.reduce((sum, gain) => sum + gain[of], 0);

export const itemOf = (gains: Gained[], what: Gained['what']) =>
  gains.find((gain) => gain.what === what)?.items[0];

export function sceneIn({ board, view }: Frame, events: Event[]): Scene | null {
  const all = gainsIn(board, events);
  const move = events.find(({ kind }) => kind === 'moved');
  const pawn = (all[0] ?? move)?.pawn;
  if (pawn === undefined) return null;
  const { space, neutral } = view.pawns[pawn];
  if (neutral || space === null) return null;
  const gains = all.filter((gain) => gain.pawn === pawn);
  const last = gains.find(
    ({ what, items, amount }) => what === 'panorama' && amount === board.panoramas[items[0]],
  );
  const kind = kindOf(board.spaces[space]);
  return { pawn, kind, gains, finished: last?.items[0] };
}
