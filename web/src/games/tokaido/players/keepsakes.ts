// A traveler's legendary objects, amulets and calligraphy, as far as this frame may show them.
import { amuletFace, calligraphyFace, legendFace, type Stack } from '../cards/crossroads';
import type { Face } from '../cards/faces';
import { isOverlooked } from '../secrets';
import type { Frame } from '../types';

export interface Keepsake {
  stack: Stack;
  /** Null while it is face down. */
  face: Face | null;
  /** What a calligraphy would score now. */
  points?: number;
}

/** With `turned`, the seat has asked to see its own cards though others may be looking. */
export function keepsakesOf(frame: Frame, seat: number, turned = false): Keepsake[] {
  const { board } = frame;
  const pawn = frame.view.pawns[seat];
  const backs = (stack: Stack, length: number) =>
    Array.from({ length }, (): Keepsake => ({ stack, face: null }));
  const calligraphy = turned || !isOverlooked(frame) ? pawn.calligraphy : null;
  return [
    ...pawn.legends
      .filter((id) => !pawn.souvenir_sets.flat().includes(id))
      .map((id): Keepsake => ({ stack: 'legend', face: legendFace(board, id) })),
    ...(calligraphy
      ? Object.entries(calligraphy).map(([id, points]): Keepsake => ({
          stack: 'calligraphy',
          face: calligraphyFace(board, id),
          points,
        }))
      : backs('calligraphy', pawn.calligraphy_count)),
    ...(pawn.amulets?.map((id): Keepsake => ({ stack: 'amulet', face: amuletFace(id) })) ??
      backs('amulet', pawn.amulet_count)),
  ];
}
