// What is printed on Crossroads' cards. Ids without a picture of their own get a stand-in.
import { amulets, plainAmulet } from '../art/amulets';
import type { Picture } from '../art/brush';
import { calligraphies, plainCalligraphy } from '../art/calligraphy';
import { colorOf } from '../art/icons';
import { casket, legends } from '../art/legends';
import { bathhouse, cherryTree, gamingRoom } from '../art/pastimes';
import { t } from '../messages';
import { calligraphyEffect, legendEffect, optionEffect } from '../text/effects';
import { glossOf, nameOf } from '../text/names';
import type { Amulet, Board } from '../types';
import type { Face } from './faces';

export type Stack = 'legend' | 'amulet' | 'calligraphy';

const card = (stack: Stack, id: string, picture: Picture, effect: string): Face => ({
  name: nameOf(id),
  kind: nameOf(stack),
  color: colorOf(stack),
  picture,
  effect,
});

export const legendFace = (board: Board, id: string): Face => ({
  ...card('legend', id, legends[id] ?? casket, legendEffect(board, id)),
  gloss: glossOf(id),
});

export const amuletFace = (id: string) =>
  card('amulet', id, amulets[id], t(`amulet-effect-${id as Amulet}`));

export const calligraphyFace = (board: Board, id: string) =>
  card('calligraphy', id, calligraphies[id] ?? plainCalligraphy, calligraphyEffect(board, id));

export function stackFace(board: Board, stack: Stack, id: string): Face {
  if (stack === 'amulet') return amuletFace(id);
  return (stack === 'legend' ? legendFace : calligraphyFace)(board, id);
}

/** Each second option, by the word that follows `choose`. None is any one card of a stack. */
export const optionPictures: Record<string, Picture> = {
  legend: casket,
  amulet: plainAmulet,
  calligraphy: plainCalligraphy,
  bathhouse,
  gamble: gamingRoom,
  cherry: cherryTree,
};

export const optionFace = (board: Board, option: string): Face => ({
  name: nameOf(option),
  picture: optionPictures[option],
  bleed: option === 'cherry' || option === 'bathhouse',
  effect: optionEffect(board, option),
  color: colorOf(option),
});
