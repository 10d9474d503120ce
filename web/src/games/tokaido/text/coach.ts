// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../../api/types';
import type { CoachWords } from '../../contract';
import { t } from '../messages';
import { aboutView, coins, nameOf, points } from './names';

export const coachWords: CoachWords<Schemas['TokaidoReason'], Schemas['TokaidoHabit']> = {
  reasons: {
    block: () => t('reason-block'),
    first_to_menu: () => t('reason-first_to_menu'),
    earlier_to_menu: () => t('reason-earlier_to_menu'),
    meal_money: () => t('reason-meal_money'),
    spending_money: () => t('reason-spending_money'),
    save_coins: () => t('reason-save_coins'),
    first_to_finish: ({ subject }) => t('reason-first_to_finish', aboutView(subject)),
    panorama_part: ({ amount, subject }) =>
      t('reason-panorama_part', { ...aboutView(subject), part: amount }),
    move_again: () => t('reason-move_again'),
    contest: ({ subject }) => t('reason-contest', { achievement: nameOf(subject) }),
    sure_points: ({ amount }) => t('reason-sure_points', { points: points(amount) }),
    free_gift: () => t('reason-free_gift'),
    temple_rank: ({ amount }) => t('reason-temple_rank', { points: points(amount) }),
    gifts_score: () => t('reason-gifts_score'),
    shopping: ({ amount }) => t('reason-shopping', { coins: coins(amount) }),
    souvenir_sets: ({ amount }) => t('reason-souvenir_sets', { points: points(amount) }),
    cheapest_meal: ({ amount }) => t('reason-cheapest_meal', { points: points(amount) }),
    meal: ({ amount }) => t('reason-meal', { points: points(amount) }),
    cherry: () => t('reason-cherry'),
    gamble: () => t('reason-gamble'),
    legend: () => t('reason-legend'),
    amulet: () => t('reason-amulet'),
    calligraphy: () => t('reason-calligraphy'),
  },
  habits: {
    no_meal_money: t('habit-no_meal_money'),
    hurried: t('habit-hurried'),
    thin_purse: t('habit-thin_purse'),
    passed_farm: t('habit-passed_farm'),
    passed_panorama: t('habit-passed_panorama'),
    passed_spring: t('habit-passed_spring'),
    passed_encounter: t('habit-passed_encounter'),
    passed_temple: t('habit-passed_temple'),
    passed_village: t('habit-passed_village'),
    late_to_inn: t('habit-late_to_inn'),
    neutral_pawn: t('habit-neutral_pawn'),
    skipped_meal: t('habit-skipped_meal'),
    dear_meal: t('habit-dear_meal'),
    overspent: t('habit-overspent'),
    underbought: t('habit-underbought'),
    gave_much: t('habit-gave_much'),
    gave_little: t('habit-gave_little'),
    wrong_option: t('habit-wrong_option'),
    wrong_card: t('habit-wrong_card'),
    amulet_timing: t('habit-amulet_timing'),
  },
};
