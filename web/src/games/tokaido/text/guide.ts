// The rules page, and the tips of a guided first game.
import type { OptionText } from '../../contract';
import type { Board, Power } from '../types';
import { coins, listed, town } from './cards';

export const variants: Record<string, Required<Omit<OptionText, 'choices'>>> = {
  initiation: {
    label: 'Initiation',
    help: 'No travelers or powers: everyone starts with the same purse.',
  },
  return_trip: { label: 'Return trip', help: 'Walk the road backwards, from Edo to Kyoto.' },
  gastronomy: {
    label: 'Gastronomy',
    help: 'Each menu has one dish fewer: only as many as there are pawns.',
  },
  preparations: {
    label: 'Preparations',
    help: 'The later you leave the first inn, the more coins you start with.',
  },
  crossroads: {
    label: 'Crossroads',
    help: 'The expansion: a second option at every stop, secret cards and six more travelers.',
  },
};

export const rules = {
  aim: (board: Board) =>
    `Walk from ${town(board, board.start)} to ${town(board, board.end)} and make the most of the way. It is not a race: the traveler with the most points at the last inn wins.`,
  turnTitle: 'Your turn',
  turn: [
    'Whoever is furthest behind moves next, even if they have just moved.',
    'Walk forward to any free space, as far as you like, but never past an inn. Then do what the space says.',
    'With four or five players some spaces have a second place beside the road. Of pawns on one space, the last to arrive moves first.',
  ],
  placesTitle: 'Places',
  powersNote: 'A traveler’s power comes before any rule here.',
  places: (board: Board): Record<string, string> => ({
    village: `Three souvenirs are shown; buy any you can afford. A set holds one of each of the four kinds, and its cards score ${listed(board.set_points.slice(0, 4).map(String))}. You may build several sets. You need a coin to stop here.`,
    temple:
      'Give 1, 2 or 3 coins and score a point for each. You need a coin to stop here, and you must give.',
    panorama:
      'Paint the next part of the view: the first part scores 1, the second 2, and so on. You cannot stop at a view that you have finished.',
    inn: `The first guest draws a menu of ${board.menu_size} dishes, and only those who have arrived may see it. Each guest may buy one meal for ${board.meal_points} points, but never a dish they have had before. When all have arrived, the last guest leaves first.`,
  }),
  encountersTitle: 'Encounters',
  guideNote: 'A traveler who has finished a guide’s panorama chooses another to paint.',
  endTitle: 'The end',
  end: (board: Board) => [
    'The game ends when everyone has had their turn at the last inn.',
    `The temple ranks all who gave, and pays ${listed(board.temple_points.map(String))} points by rank; lower ranks get the last figure too. Equal gifts share a rank, and no rank is skipped.`,
    'Achievements go to everyone who ties for them, but never for having nothing.',
    'The most points wins, then the most achievements; after that the win is shared.',
  ],
  travelersTitle: 'Travelers',
  travelers: 'You are dealt two and keep one. It sets your purse and gives you a power.',
  noTravelers: (purse: number) => `This game has none. Everyone is given ${coins(purse)}.`,
  /** What a power's one line leaves out. */
  finePrint: {
    offered_meal:
      'It is the top card of the deck, and scores like any meal. A dish that was had before must be turned down. After a refusal, a meal may be bought as usual.',
    inn_panorama: 'This comes before the meal.',
    inn_encounter: 'This comes before the meal, so it may pay for it.',
    cheaper_meals: 'Gourmet still counts the printed price.',
    extra_gift: 'That coin scores too.',
  } as Partial<Record<Power, string>>,
  twoTitle: 'Two players',
  two: 'A neutral pawn walks with you. When it is furthest behind, the player in front moves it. It may stop on any free space and gains nothing, but at a temple the bank gives a coin in its name, which counts in the ranking, and at an inn it takes a random dish off the menu.',
  variantsTitle: 'Variants',
};

/** `power` is that of the traveler who reads them, and `who` their name at a shared device. */
export function tipTexts(board: Board, power: Power, who: string | null) {
  const meal = board.meal_points;
  const prize = board.achievement_points + Number(power === 'spring_and_achievement_bonus');
  const fed = power === 'offered_meal';
  const your = who ? `${who}’s` : 'Your';
  return {
    traveler: ['Choose a traveler', 'Each has a purse, and a power for the whole journey.'],
    move: [
      'Walk to any glowing space',
      `Go towards ${town(board, board.end)}, as far as the next inn. Point at a space, or tap it once, to see what it gives.`,
    ],
    order: [
      'The last pawn moves next',
      'Short steps earn more turns. A long one secures a space, but gives up those between.',
    ],
    again: [`${who ?? 'You'} again`, 'Whoever is still furthest behind moves once more.'],
    neutral: [
      'Move the neutral pawn',
      'When it is last, the player in front moves it. Block a space that the rival wants.',
    ],
    purse: [
      'Keep coins for supper',
      `A meal at the inn scores ${meal}, ${power === 'cheaper_meals' ? `and costs ${who ?? 'you'} 1 coin less than its price` : 'but must be paid for'}. A farm pays ${coins(board.farm_coins)}.`,
    ],
    fed: [
      'Supper may be free',
      `${your} traveler is offered a free dish at each inn, but cannot eat the same one twice.`,
    ],
    buy: [
      'Collect different kinds',
      `One of each kind makes a set, scoring ${listed(board.set_points.map(String))}. Pick any, then buy.`,
    ],
    donate: [
      'Give to the temple',
      `Each coin scores 1${power === 'extra_gift' ? `, and the bank adds one for ${who ?? 'you'}` : ''}. At the end the most generous scores ${board.temple_points[0]} more.`,
    ],
    eat: [
      'Supper at the inn',
      `Any dish scores ${meal}, whatever it costs. Nobody may have the same one twice.`,
    ],
    keep: ['Two strangers', 'Keep one. Nobody else sees the other.'],
    paint: ['A free choice of view', 'Paint the next part of any. Later parts score more.'],
    offer: [
      'A free dish',
      `It scores ${meal} as tonight’s meal. Turn it down to buy from the menu.`,
    ],
    options: [
      'Every stop has two options',
      'The small crest is the second. Point at a glowing space, or tap it, then press the option to take.',
    ],
    choose: ['One more choice', 'Each answer shows what it costs and gives.'],
    legend: [
      'Legendary objects',
      'Buy one, or none. Some score at once, and some grow with a collection of souvenirs.',
    ],
    amulet: [
      'Amulets work once',
      'Buy one in secret. From the next turn on, it is offered wherever it can be used.',
    ],
    calligraphy: [
      'Calligraphy scores at the end',
      `Buy one in secret, then play towards it. ${your} mat shows what it would score so far.`,
    ],
    use: [
      'Vitality, or not',
      'Whoever gets in front with an amulet is asked this, so the question gives nothing away.',
    ],
    amuletReady: [
      'An amulet is ready',
      'It is offered on the road, among a stop’s options, or beside a shop or menu, where it applies.',
    ],
    supply: [
      'Second options run out',
      'Each shows how many of its cards are left. Only amulets come back, once they are used.',
    ],
    hadOffer: ['Not the same dish twice', 'Turn it down. The menu comes next.'],
    panorama: [
      `${your} painting has begun`,
      `Each part scores 1 more than the last. Finishing it first scores ${prize} extra.`,
    ],
    achievements: [
      'Prizes at the end',
      `Each of the last four would score ${who ?? 'you'} ${prize}. Hollow marks show who leads now.`,
    ],
    last: [
      `The last leg to ${town(board, board.end)}`,
      `Coins score nothing at the end${board.crossroads ? ', unless a calligraphy counts them' : ''}. ${fed ? `${your} last meal is free, unless the dish is a repeat.` : 'Keep enough for a last meal and spend the rest.'}`,
    ],
  };
}
