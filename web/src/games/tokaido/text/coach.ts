// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../../api/types';
import type { CoachWords } from '../../contract';
import { coins, nameOf, points } from './cards';

export const coachWords: CoachWords<Schemas['TokaidoReason'], Schemas['TokaidoHabit']> = {
  reasons: {
    block: () => 'The neutral pawn gets in your rival’s way there.',
    first_to_menu: () => 'You get first pick of the menu.',
    earlier_to_menu: () => 'You choose a dish before those who are still on the road.',
    meal_money: () => 'You need coins for the next meal.',
    spending_money: () => 'It refills your purse for shops and temples.',
    save_coins: () => 'It keeps your coins for later.',
    first_to_finish: ({ subject }) =>
      `You finish the ${nameOf(subject)} first, and win its achievement.`,
    panorama_part: ({ amount, subject }) =>
      `Your ${nameOf(subject)} panorama gains part ${amount}, and each part scores more.`,
    move_again: () => 'You stay last on the road, so you move again.',
    contest: ({ subject }) =>
      `It gives you at least a share of the lead for the ${nameOf(subject)} achievement.`,
    sure_points: ({ amount }) => `It is sure to score at least ${points(amount)}.`,
    free_gift: () => 'Every encounter gives something, and costs nothing.',
    temple_rank: ({ amount }) =>
      `You can climb the temple’s ranking, by ${points(amount)} as things stand.`,
    gifts_score: () => 'Each coin that you give scores a point.',
    shopping: ({ amount }) => `You have ${coins(amount)} to spend on souvenirs.`,
    souvenir_sets: ({ amount }) => `It adds ${points(amount)} to your souvenirs.`,
    cheapest_meal: ({ amount }) => `It scores ${points(amount)}, and no dish costs less.`,
    meal: ({ amount }) => `A meal scores ${points(amount)}.`,
    cherry: () => 'A cherry tree gives points and money at once.',
    gamble: () => 'A lucky roll fills your purse.',
    legend: () => 'You pick a legendary object, which scores with your souvenirs or by itself.',
    amulet: () => 'You pick an amulet, to use when it helps most.',
    calligraphy: () => 'You pick the calligraphy that suits your journey, for points at the end.',
  },
  habits: {
    no_meal_money: 'left yourself short of the price of most meals',
    hurried: 'hurried past several free stops',
    thin_purse: 'went shopping with few coins',
    passed_farm: 'passed up a farm',
    passed_panorama: 'passed up a panorama',
    passed_spring: 'passed up a hot spring',
    passed_encounter: 'passed up an encounter',
    passed_temple: 'passed up a temple',
    passed_village: 'passed up a village',
    late_to_inn: 'lingered on the road when the inn was better',
    neutral_pawn: 'missed a better place for the neutral pawn',
    skipped_meal: 'went without a meal that you could afford',
    dear_meal: 'paid too much for a meal',
    overspent: 'spent too much on souvenirs',
    underbought: 'left good souvenirs in the shop',
    gave_much: 'gave too much to the temple',
    gave_little: 'gave too little to the temple',
    wrong_option: 'took the weaker of a stop’s options',
    wrong_card: 'chose the weaker card',
    amulet_timing: 'mistimed an amulet',
  },
};
