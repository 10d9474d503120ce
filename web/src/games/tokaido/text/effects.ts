// What each stop, card and power does.
import { either, number } from '../../../i18n/format';
import { t } from '../messages';
import type { Addressee, Board, Option, Power } from '../types';
import { aboutView, coins, gainsOf, nameOf, points } from './names';

export const CONTESTS = ['gourmet', 'bather', 'chatterbox', 'collector'];

/** Whole sentences, one after another, without those that are missing. */
export const sentences = (...all: (string | false | null | undefined)[]) =>
  all.filter(Boolean).join(' ');

export const figures = (values: number[]) => values.map((value) => number(value));

export function termsOf(option: Option, who: Addressee, atLeast = false): string {
  const gains = gainsOf(option);
  return sentences(
    option.cost > 0 && t('terms-cost', { cost: coins(option.cost) }),
    gains.length > 0 && t(atLeast ? 'terms-least-gain' : 'terms-gain', { ...who, gains }),
  );
}

export const powerEffect = (board: Board, traveler: string) =>
  t(`power-${board.travelers[traveler].power}`);

export const namedPower = (board: Board, traveler: string) =>
  t('labelled', { label: nameOf(traveler), text: powerEffect(board, traveler) });

/** The stop whose description a power amends. */
export const POWER_STOPS: Partial<Record<Power, string>> = {
  inn_panorama: 'inn',
  inn_encounter: 'inn',
  cheaper_meals: 'inn',
  offered_meal: 'inn',
  two_encounters: 'encounter',
  encounter_bonus: 'encounter',
  spring_and_achievement_bonus: 'spring',
  cheapest_souvenir_free: 'village',
  dearest_souvenir_for_one: 'village',
  extra_gift: 'temple',
  inn_gamble: 'inn',
  inn_souvenir: 'inn',
  meal_bonus: 'inn',
  panorama_coin: 'panorama',
  both_at_temple: 'temple',
  both_at_encounter: 'encounter',
};

export function encounterEffect(board: Board, id: string): string {
  const { gives, amount, panorama } = board.encounters[id];
  const values = { points: points(amount), coins: coins(amount), ...aboutView(panorama ?? id) };
  return t(`encounter-${gives}`, values);
}

export function stopEffect(board: Board, kind: string): string {
  switch (kind) {
    case 'inn':
      return t('stop-inn', { score: board.meal_points });
    case 'village':
      return t('stop-village', { scores: figures(board.set_points) });
    case 'temple':
      return t('stop-temple');
    case 'encounter':
      return t('stop-encounter');
    case 'spring': {
      const scores = [...new Set(Object.values(board.springs))].sort((a, b) => a - b);
      return t('stop-spring', { scores: either(figures(scores)), most: scores.at(-1) ?? 0 });
    }
    case 'farm':
      return t('stop-farm', { coins: coins(board.farm_coins) });
    default:
      return t('stop-panorama', { parts: board.panoramas[kind] });
  }
}

export function achievementTerms(board: Board, id: string): string {
  const values = { score: board.achievement_points };
  return t.find(`contest-${id}`, values) ?? t('contest-panorama', values);
}

/** Crossroads' figures. Only a game that has them shows its cards. */
export function crossroadsOf({ crossroads }: Board) {
  if (!crossroads) throw new Error('This game is played without Crossroads.');
  return crossroads;
}

export function legendEffect(board: Board, id: string): string {
  const legend = crossroadsOf(board).legends[id];
  const score = legend.scores === 'family' ? board.set_points[4] : legend.points;
  return t(`legend-${legend.scores}`, { score, points: points(score) });
}

export function calligraphyEffect(board: Board, id: string): string {
  const measures = Object.entries(crossroadsOf(board).calligraphy[id]).map(
    ([measure, score]) => t.find(`measure-${measure}`, { score }) ?? measure,
  );
  return measures.length ? t('calligraphy-scores', { measures }) : t('calligraphy-scores-nothing');
}

export function wager(board: Board, where: 'gaming_room' | 'inn_gamble'): string {
  const { die, [where]: terms } = crossroadsOf(board);
  const { stake, payout } = terms;
  const [least, most] = [payout * Math.min(...die), payout * Math.max(...die)];
  return t('wager', { stake: coins(stake), payout, least, coins: coins(most) });
}

/** A second option, by the word that follows `choose`. */
export function optionEffect(board: Board, option: string): string {
  const { cherry_trees: tree, bathhouses: bath, ...rest } = crossroadsOf(board);
  switch (option) {
    case 'legend':
      return t('second-legend');
    case 'amulet':
      return t('second-amulet', { cost: coins(rest.amulet_cost) });
    case 'calligraphy':
      return t('second-calligraphy', { cost: coins(rest.calligraphy_cost) });
    case 'bathhouse':
      return t('second-bathhouse', { cost: coins(bath.cost), points: points(bath.points) });
    case 'cherry':
      return t('second-cherry', { points: points(tree.points), coins: coins(tree.coins) });
    default:
      return wager(board, 'gaming_room');
  }
}
