// What each card and second option of Crossroads does.
import type { Board } from '../types';
import { coins, listed, points } from './cards';

type Crossroads = NonNullable<Board['crossroads']>;

/** Crossroads' figures. Only a game that has them shows its cards. */
export function crossroadsOf({ crossroads }: Board): Crossroads {
  if (!crossroads) throw new Error('This game is played without Crossroads.');
  return crossroads;
}

export function legendEffect(board: Board, id: string): string {
  const legend = crossroadsOf(board).legends[id];
  return {
    per_souvenir: `Scores ${legend.points} for each other souvenir or object, now or later.`,
    family: `A fifth kind for sets. A fifth card scores ${board.set_points[4]}.`,
    points: `Scores ${points(legend.points)}.`,
  }[legend.scores];
}

export const amuletEffects: Record<string, string> = {
  fortune: 'Before a move, roll the die and take that many coins.',
  friendship: 'Share a single space with another pawn, and leave it first.',
  health: 'Take both options at one stop.',
  hospitality: 'Have one meal for free.',
  devotion: 'The price of one purchase becomes a temple gift too.',
  vitality: 'When in front after a stop, move again at once.',
};

const MEASURES: Record<string, string> = {
  coin: 'for each coin left',
  missed_meal: 'for each inn without a meal',
  panorama: 'for each finished panorama',
  cherry_tree: 'for each cherry tree',
  legend: 'for each legendary object',
  souvenir: 'for each souvenir',
  last: 'if last into the final inn',
  last_but_one: 'if last but one',
  earlier: 'if earlier',
  achievement: 'for each achievement',
  calligraphy: 'for each calligraphy',
};

export function calligraphyEffect(board: Board, id: string): string {
  const measures = Object.entries(crossroadsOf(board).calligraphy[id]);
  const terms = measures.map(([measure, worth]) => `${worth} ${MEASURES[measure]}`);
  return `Scores ${listed(terms) || 'nothing'}.`;
}

export function wager(board: Board, where: 'gaming_room' | 'inn_gamble'): string {
  const { die, [where]: terms } = crossroadsOf(board);
  const { stake, payout } = terms;
  const prize = ['nothing', 'the roll', 'twice the roll'][payout] ?? `${payout} times the roll`;
  const range = `${payout * Math.min(...die)} to ${coins(payout * Math.max(...die))}`;
  return `Stake ${coins(stake)}, and win ${prize}: ${range}.`;
}

/** A second option, by the word that follows `choose`. */
export function optionEffect(board: Board, option: string): string {
  const { cherry_trees: tree, bathhouses: bath, ...rest } = crossroadsOf(board);
  const effects: Record<string, string> = {
    legend: 'Look through the legendary objects, and buy one.',
    amulet: `Buy a secret amulet for ${coins(rest.amulet_cost)}, to use once later.`,
    calligraphy: `Buy a secret calligraphy for ${coins(rest.calligraphy_cost)}, to score at the end.`,
    bathhouse: `Pay ${coins(bath.cost)} for ${points(bath.points)}. It counts as a hot spring.`,
    gamble: wager(board, 'gaming_room'),
    cherry: `Gives ${points(tree.points)} and ${coins(tree.coins)}.`,
  };
  return effects[option];
}
