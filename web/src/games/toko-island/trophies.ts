// What is printed in the trophy book. The server decides what a crew has earned.
import type { CrewBook, Trophy } from '../contract';
import { t } from './messages';
import type { Level, Mission, Special } from './types';

export const MISSIONS: Mission[] = ['lamarck', 'kablik', 'herschel', 'darwin'];
export const LEVELS: Level[] = ['easy', 'medium', 'hard'];

/** The token printed at the end of each row and column. */
export const REWARDS: Record<Mission | Level, Special> = {
  easy: 'plus2',
  medium: 'times2',
  hard: 'plus3',
  lamarck: 'extra_card',
  kablik: 'rake',
  herschel: 'shovel',
  darwin: 'pickaxe',
};

export const INSTRUMENTS = {
  lamarck: { easy: 'magnifier', medium: 'vials', hard: 'microscope' },
  kablik: { easy: 'hourglass', medium: 'lyre', hard: 'camera' },
  herschel: { easy: 'sundial', medium: 'graphometer', hard: 'telescope' },
  darwin: { easy: 'compass', medium: 'globe', hard: 'sextant' },
} as const;

export function trophyOf(crew: CrewBook | null, mission: Mission, level: Level): Trophy | null {
  return crew?.trophies.find(({ id }) => id === `${mission}-${level}`) ?? null;
}

/** A place in the book, and the trophy that lies there. */
export function placeLabel(place: string, trophy: Trophy | null): string {
  if (!trophy) return t('place-empty', { place });
  const { shiny, aided, box } = trophy;
  const how = aided && box ? 'both' : aided ? 'aided' : box ? 'box' : 'plain';
  return t(shiny ? 'place-shiny' : 'place-trophy', { place, how });
}
