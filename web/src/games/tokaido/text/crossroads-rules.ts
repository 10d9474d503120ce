// The rules page's part on Crossroads.
import type { Board, Power } from '../types';
import { coins, listed } from './cards';
import { crossroadsOf, wager } from './crossroads-cards';

export const crossroadsRules = {
  title: 'Crossroads',
  intro:
    'Every stop but an inn has a second option. Take the usual one or the new one, not both. Where this part differs from the rules above, it wins.',
  optionName: (place: string, option: string) => `${place}: ${option.toLowerCase()}`,
  /** What an option's one line leaves out. */
  optionNotes(board: Board): Record<string, string> {
    const { cherry_trees: trees, bathhouses } = crossroadsOf(board);
    return {
      gamble: 'You need the stake in your purse.',
      bathhouse: `The supply is ${bathhouses.copies}.`,
      cherry: `The supply is ${trees.copies}. While one is left, you may stop at a view that you have finished.`,
      legend: 'It counts as a souvenir for Collector, but no traveler gets it cheaper.',
      amulet: 'The price is no gift to the temple.',
      calligraphy: 'It counts as an encounter for Chatterbox.',
    };
  },
  die: 'The die’s faces',
  faces: (faces: number[]) => listed(faces.map(String)),
  notes: [
    'You need a coin to look through a stack. You may then buy any one card of it, or none; either way the option is spent.',
    'Everyone knows how many amulets and calligraphies you hold, but not which. Only the player who is choosing from one of those stacks sees what is in it.',
    'Whoever may take both options finishes one first, and may then take the other or leave it.',
    'A power that pays for stopping somewhere pays once, on arrival, whichever option follows.',
  ],
  legendsTitle: 'Legendary objects',
  priced: (name: string, cost: number) => `${name}, ${coins(cost)}`,
  amuletsTitle: 'Amulets',
  amulets:
    'An amulet works once, and is then shown and returned to its stack. It cannot be used at the stop where it was bought.',
  amuletNotes: {
    friendship: 'Walking there spends it.',
    health: 'Use it before choosing the first.',
    hospitality: 'It must be a dish that you have not had.',
    devotion:
      'Use it on a meal, a bathhouse or a card that costs something. Of several souvenirs, the dearest one’s printed price is given.',
    vitality:
      'Not at an inn. A leader with any usable amulet is asked, so that the question gives nothing away.',
  } as Record<string, string | undefined>,
  calligraphyTitle: 'Calligraphy',
  calligraphy: 'Each is shown and scored at the very end, after the achievements and the temple.',
  powerNotes: (board: Board): Partial<Record<Power, string>> => ({
    inn_gamble: `${wager(board, 'inn_gamble')} This comes before the meal.`,
    meal_bonus: 'So does a free one.',
    panorama_coin: 'A cherry tree counts too.',
  }),
  originTitle: 'Where these rules come from',
  origin: [
    'Crossroads’ standard figures are reported by others. We have not read them from the printed cards.',
    'Its rules for two players and for the variants are our own. The neutral pawn takes no option and gets no help from amulets, but counts as a pawn for Friendship, Vitality and the order at the last inn. Preparations takes no purse below 0.',
  ],
};
