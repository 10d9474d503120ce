// The names that take more than one step to find.
import { either } from '../../i18n/format';
import { t } from './messages';
import type { Board, Level, Mission, Size, Treasure } from './types';

export const treasureName = (treasure: Treasure) => t(`treasure-name-${treasure}`);

export const anyOf = (treasures: Treasure[]) => either(treasures.map(treasureName));

export const pieceName = (size: Size, treasure: Treasure) => t(`piece-${treasure}`, { size });

export const sizeName = (size: Size) => t(`size-name-${size}`);

export const expeditionName = (mission: Mission, level: Level) =>
  t('expedition', { mission: t(`mission-name-${mission}`), level });

/** Holes are numbered within their zone, clockwise, as they lie on the island. */
export function holeOf(id: string, { recesses }: Board) {
  const recess = recesses.find((one) => one.id === id)!;
  const ring = recesses.filter((one) => one.zone === recess.zone);
  return { zone: recess.zone, number: ring.indexOf(recess) + 1 };
}

export const holeName = (id: string, board: Board) => t('hole-name', holeOf(id, board));

export const sourceLabel = (source: string) => t.find(`source-${source}`) ?? source;
