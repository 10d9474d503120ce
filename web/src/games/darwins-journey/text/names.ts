// What things are called: bare labels and quantities, for sentences to hold.
import { list, sentenceCase } from '../../../i18n/format';
import type { SeatInfo } from '../../contract';
import { t } from '../messages';
import { isAlfred } from '../owners';
import type { Board, Counted, Need, Seal, Source } from '../types';

/** Whole sentences one after another, without those that are empty. */
export const sentences = (...all: (string | false | null | undefined)[]) =>
  all.filter(Boolean).join(' ');

export const coinsText = (amount: number) => t('gain-coins', { amount });
export const pointsText = (amount: number) => t('gain-vp', { amount });
export const countedText = (what: Counted, count: number) => t(`count-${what}`, { count });

/** "2 green seals and 1 red seal". */
export function sealsText(seals: Seal[]): string {
  const counts = [...new Set(seals)].map((colour) =>
    t(`count-${colour}_seals`, { count: seals.filter((seal) => seal === colour).length }),
  );
  return list(counts) || t('no-seals');
}

export const sealName = (colour: Seal) =>
  colour === 'purple' ? t('purple-seal') : t('seal', { colour });

/** "6 points for each researched bird". */
export const goalText = ({ points, what }: Board['goals'][string]) =>
  t('goal-pays', { points: pointsText(points), what });

/** Of all who have pieces, by the number on those. */
export const ownerNames = (seats: SeatInfo[], board: Board) => [
  ...seats.map(({ name }) => name),
  ...(board.alfred ? [t('alfred')] : []),
];

/** Alfred's workers and their rows go by letters. */
export const rowName = (worker: number) => String.fromCharCode(64 + worker);

export const workerMark = (seat: number, worker: number, board: Board) =>
  isAlfred(seat, board) ? rowName(worker) : worker;

export const specimenName = (id: string) => t.find(`specimen-${id}`) ?? id;

export const crewName = (id: string) => t.find(`crew-name-${id}`) ?? t('crew-unnamed', { id });

export const areaName = (area: string) => t.find(`area-${area}`) ?? area;

export function spotName(id: string): string {
  const [area, place] = id.split('-');
  return t.find(`spot-${id}`) ?? t.find(`spot-${area}`, { number: Number(place) }) ?? id;
}

export function slotName(id: string): string {
  const [metal, place] = id.split('-');
  return t('slot', { metal, number: Number(place) });
}

export const isOcean = (track: string | undefined, board: Board) =>
  board.tracks.some(({ id, ocean }) => ocean && id === track);

export function spaceName(id: string, board: Board): string {
  for (const { spaces, ocean, id: island } of board.tracks) {
    const space = spaces.find((candidate) => candidate.id === id);
    if (space) return t('space', { number: space.number, ocean, island });
  }
  return id;
}

export const needsText = (needs: Need[]) =>
  list(needs.map(({ what, count }) => countedText(what, count))) || t('no-requirements');

export function objectiveName(id: string, board: Board): string {
  const { metal, needs } = board.objectives[id];
  return t('objective', { metal, needs: needsText(needs) });
}

export function sourceName({ kind, id }: Source): string {
  switch (kind) {
    case 'spot':
      return spotName(id);
    case 'slot':
      return slotName(id);
    case 'crew':
      return crewName(id);
    case 'row':
      return t('source-row', { row: rowName(Number(id)) });
    default:
      return t(`source-${kind}`, { option: id });
  }
}

export const sourceLabel = (source: string) => t.find(`score-${source}`) ?? sentenceCase(source);
