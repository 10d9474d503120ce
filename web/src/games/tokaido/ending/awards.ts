import { medal } from '../art/icons';
import { calligraphyFace } from '../cards/crossroads';
import type { Award, Board, Frame } from '../types';

/** The awards as they are given: each achievement to all who won it, the temple's, each calligraphy. */
export function roundsOf(awards: Award[]): Award[][] {
  const ids = [...new Set(awards.map(({ id }) => id))];
  return ids.map((id) => awards.filter((award) => award.id === id));
}

export const isCalligraphy = (board: Board, { id }: Award) =>
  Object.hasOwn(board.crossroads?.calligraphy ?? {}, id);

export const emblemOf = (board: Board, award: Award) =>
  isCalligraphy(board, award) ? calligraphyFace(board, award.id).picture : medal(award.id);

export const pointsFor = (awards: Award[], pawn: number) =>
  awards.reduce((sum, award) => sum + (award.pawn === pawn ? award.points : 0), 0);

/** The last frame as it stood when the last guest had dined. */
export function beforeAwards(frame: Frame): Frame {
  const awards = frame.view.ending?.awards ?? [];
  const pawns = frame.view.pawns.map((pawn, number) => ({
    ...pawn,
    points: pawn.points - pointsFor(awards, number),
    achievements: pawn.achievements.filter((won) => !awards.some(({ id }) => id === won)),
    calligraphy: number === frame.seat && !frame.shared ? pawn.calligraphy : null,
  }));
  return { ...frame, view: { ...frame.view, pawns, ending: null } };
}
