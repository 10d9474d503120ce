// What is printed on each card. Ids without a picture of their own get a stand-in.
import type { Picture } from '../art/brush';
import { coveredDish, dishes } from '../art/dishes';
import { colorOf } from '../art/icons';
import { legends } from '../art/legends';
import { hotSpring } from '../art/panoramas';
import { strangers, travelers, wanderer } from '../art/people';
import { parcel, souvenirs } from '../art/souvenirs';
import { t } from '../messages';
import { encounterEffect, powerEffect } from '../text/effects';
import { glossOf, nameOf } from '../text/names';
import type { Board, SouvenirKind } from '../types';
import { legendFace } from './crossroads';

export interface Face {
  picture: Picture;
  /** The picture runs to the card's edges. */
  bleed?: boolean;
  name: string;
  gloss?: string;
  /** The band along the top. */
  kind?: string;
  effect?: string;
  color: string;
}

/** Some legendary objects join a set, as a fifth kind. */
type SetKind = SouvenirKind | 'legend';

export const kindColors: Record<SetKind, string> = {
  object: '#1f7078',
  food: '#a8541a',
  clothing: '#2f5296',
  art: '#8a3a78',
  legend: colorOf('legend'),
};

/** A souvenir that stands for its kind in an unfinished set. */
export const kindPictures: Record<SetKind, Picture> = {
  object: souvenirs.uchiwa,
  food: souvenirs.ocha,
  clothing: souvenirs.haori,
  art: souvenirs.shamisen,
  legend: legends.buppatsu,
};

const named = (id: string) => ({ name: nameOf(id), gloss: glossOf(id) });

export const mealFace = (id: string): Face => ({
  ...named(id),
  picture: dishes[id] ?? coveredDish,
  color: colorOf('inn'),
});

export function souvenirFace(board: Board, id: string): Face {
  if (!Object.hasOwn(board.souvenirs, id)) return legendFace(board, id);
  const { kind } = board.souvenirs[id];
  return {
    ...named(id),
    picture: souvenirs[id] ?? parcel,
    kind: t(`kind-${kind}`),
    color: kindColors[kind],
  };
}

export const portraitOf = (id: string | null) => travelers[id ?? ''] ?? wanderer;

export const travelerFace = (board: Board, id: string): Face => ({
  ...named(id),
  picture: portraitOf(id),
  bleed: true,
  effect: powerEffect(board, id),
  color: '#22426f',
});

export const encounterFace = (board: Board, id: string): Face => ({
  name: nameOf(id),
  picture: strangers[id] ?? wanderer,
  bleed: true,
  effect: encounterEffect(board, id),
  color: colorOf('encounter'),
});

export const springFace: Face = {
  name: nameOf('spring'),
  picture: hotSpring,
  bleed: true,
  color: colorOf('spring'),
};
