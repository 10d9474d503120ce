// Crossroads at the table: its questions, and what players hold of it.
import type { Bar, Board, Space } from '../types';
import { coins, listed, nameOf, points, stopEffect } from './cards';
import { crossroadsOf, optionEffect, wager } from './crossroads-cards';

const STACKS: Record<string, string> = {
  legend: 'the legendary objects',
  amulet: 'the amulets',
  calligraphy: 'the calligraphy',
};

const DEEDS: Record<string, string> = {
  souvenirs: 'shop for souvenirs',
  temple: 'give coins',
  encounter: 'meet a stranger',
  spring: 'bathe in the spring',
  farm: 'work',
  panorama: 'paint',
  legend: `look at ${STACKS.legend}`,
  amulet: `look at ${STACKS.amulet}`,
  calligraphy: `look at ${STACKS.calligraphy}`,
  bathhouse: 'visit the bathhouse',
  gamble: 'gamble',
  cherry: 'admire a cherry tree',
  none: 'take no option',
};

const FIRST_NAMES: Record<string, string | undefined> = {
  souvenirs: 'Souvenirs',
  temple: 'Temple gift',
  farm: 'Farm work',
};

const NOUNS: Record<string, [string, string]> = {
  cherry: ['cherry tree', 'cherry trees'],
  bathhouse: ['bathhouse', 'bathhouses'],
  legend: ['legendary object', 'legendary objects'],
  amulet: ['amulet', 'amulets'],
  calligraphy: ['calligraphy', 'calligraphies'],
};

const tally = (kind: string, count: number) => `${count} ${NOUNS[kind][Number(count !== 1)]}`;

export const crossroads = {
  provenance:
    'The figures on Crossroads’ cards are as others report them, and were not read from the printed ones.',

  /** The option that the base game has too. */
  first: (board: Board, option: string, { stop, panorama }: Space) => ({
    name: FIRST_NAMES[option] ?? nameOf(panorama ?? stop),
    effect: stopEffect(board, panorama ?? stop),
  }),
  second: (board: Board, option: string, { stop }: Space) => ({
    name: stop === 'inn' ? 'Gamble' : nameOf(option),
    effect: stop === 'inn' ? wager(board, 'inn_gamble') : optionEffect(board, option),
  }),
  orElse: (board: Board, option: string) =>
    `Or ${nameOf(option).toLowerCase()}: ${optionEffect(board, option).replace(/^./, (first) => first.toLowerCase())}`,
  rest: { name: 'Just rest', effect: 'Neither option is open, but the space can be taken.' },
  use: (amulet: string) => `Use ${nameOf(amulet)}`,
  withDevotion: (option: string) => `${option}, with Devotion`,
  wasted: 'Health would give no further option here, and the amulet would be spent.',
  spendsFriendship: 'Stopping here spends Friendship.',
  way: (key: number, name: string, terms: string) => `Key ${key}: ${name}. ${terms}`.trim(),
  /** An option is barred for reasons that a space is too, in other words. */
  bars: (who: string | null): Partial<Record<Bar, string>> => ({
    no_coins: `${who ? `${who} has` : 'You have'} no coins.`,
  }),
  left: (count: number) => `${count} left.`,
  inUse: {
    hospitality: 'Hospitality: any new dish is free.',
    devotion: 'Devotion: the price is a temple gift too.',
  } as Record<string, string | undefined>,

  titles: {
    choose: 'Which will it be?',
    both: 'Which comes first?',
    second: 'The other option too?',
    inn: 'A throw of the die?',
    use: 'Ahead of everyone',
  },
  stackTitles: (board: Board) => ({
    legend: 'Legendary objects',
    amulet: `An amulet for ${coins(crossroadsOf(board).amulet_cost)}`,
    calligraphy: `Calligraphy for ${coins(crossroadsOf(board).calligraphy_cost)}`,
  }),
  decline: { choose: 'Pass it up', take: 'Buy none', use: 'End the turn' },
  noVitality:
    'No Vitality is ready. Everyone with an amulet is asked this, so that nobody can tell who has it.',
  looking: (who: string, stack: string) => `${who} is looking at ${STACKS[stack]}`,

  /** What a `choose` or a `use` does, to follow "and". */
  deed: (verb: string, id: string) =>
    verb === 'choose' ? DEEDS[id] : id === 'none' ? 'end the turn' : `use ${nameOf(id)}`,
  gesture: (move: string, deeds: string[]) => listed([move, ...deeds]),
  take: (id: string) => (id === 'none' ? 'Buy none' : `Buy ${nameOf(id)}`),

  tally,
  supply: 'Left to take',
  supplyShort: 'Left',
  supplyOf: (kind: string, count: number) => `${tally(kind, count)} left`,
  faceDown: (stack: string) => `${nameOf(stack)}, face down`,
  howToPeek: 'Its owner can press their own name to turn it over.',
  held: (stack: string, name: string) => `${nameOf(stack)}: ${name}`,
  worth: (scored: number, over: boolean) =>
    over ? `It scored ${points(scored)}.` : `It would score ${points(scored)} now.`,
  peek: (who: string) => `I am ${who}: turn mine over`,
};
