// Crossroads' second options, and the cards that are left for them.
import type { Board, Frame, Space } from './types';

/** By stop, the word that follows `choose`. */
export const SECOND_OPTIONS: Record<string, string> = {
  farm: 'gamble',
  spring: 'bathhouse',
  panorama: 'cherry',
  village: 'legend',
  temple: 'amulet',
  encounter: 'calligraphy',
};

const DECKS = {
  cherry: 'cherry_trees',
  bathhouse: 'bathhouses',
  legend: 'legends',
  amulet: 'amulets',
  calligraphy: 'calligraphy',
};

export const secondOptionOf = ({ crossroads }: Board, { stop }: Space): string | undefined =>
  crossroads ? SECOND_OPTIONS[stop] : undefined;

export const supplyOf = ({ board, view }: Frame) =>
  board.crossroads
    ? Object.entries(DECKS).map(([kind, deck]) => ({ kind, left: view.deck_sizes[deck] }))
    : [];

export const cardsLeft = (frame: Frame, option: string) =>
  supplyOf(frame).find(({ kind }) => kind === option)?.left;
