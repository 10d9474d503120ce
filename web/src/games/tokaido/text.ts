// Tokaido's part of the text catalogue.
import * as cards from './text/cards';
import { crossroads } from './text/crossroads';
import { ending } from './text/ending';
import { rules, tipTexts, variants } from './text/guide';
import { log } from './text/log';
import { scenes } from './text/scenes';
import type { Bar, Board, Option, View } from './types';

const { coins, counted, listed, nameOf, points, stranger, town } = cards;

type Decision = Exclude<View['decision'], 'chance' | 'over'>;

type Task =
  | Decision
  | 'neutral'
  | 'hadOffer'
  | 'second'
  | 'gamble'
  | 'goOn'
  | 'fortune'
  | 'hospitality'
  | 'devotion';

const TASKS: Record<Task, string> = {
  traveler: 'choose your traveler',
  move: 'walk to a glowing space',
  neutral: 'move the grey neutral pawn',
  buy: 'pick souvenirs to buy, or walk on',
  donate: 'give coins to the temple',
  keep: 'keep one of the two encounters',
  paint: 'choose a panorama to paint',
  offer: 'take the free dish, or turn it down',
  hadOffer: 'turn down the dish, having had it before',
  eat: 'choose a meal, or go without',
  choose: 'choose an option',
  second: 'take the other option too, or pass it up',
  gamble: 'gamble before supper, or pass it up',
  take: 'buy one card, or none',
  use: 'move again with Vitality, or end the turn',
  fortune: 'walk on, or use Fortune first',
  hospitality: 'choose a free dish',
  devotion: 'choose what to pay for',
  goOn: 'end the turn',
};

function place(board: Board, space: number): string {
  const { stop, panorama } = board.spaces[space];
  if (panorama) return `a view of the ${nameOf(panorama).toLowerCase()}`;
  if (stop === 'encounter') return 'an encounter';
  return town(board, space) ?? (stop === 'inn' ? 'the inn' : `a ${nameOf(stop).toLowerCase()}`);
}

function terms(option: Option, who: string | null, atLeast = false): string {
  const { cost, points: scored, coins: earned } = option;
  const gains = listed([scored ? points(scored) : '', earned ? coins(earned) : ''].filter(Boolean));
  return [
    cost ? `Costs ${coins(cost)}.` : '',
    gains && `${who ? `${who} gains` : 'You gain'} ${atLeast ? 'at least ' : ''}${gains}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const text = {
  ...cards,
  crossroads,
  log,
  rules,
  tipTexts,
  variants,
  scenes,
  ending,
  place,
  terms,
  neutral: 'Neutral pawn',
  you: 'you',

  skip: 'Skip',

  /** `who` names the player where "you" could be anyone at the device. */
  yourTurn(task: Task, who: string | null) {
    const order = TASKS[task];
    if (who) return `${who}: ${order}`;
    if (task === 'move' || task === 'fortune') return `Your turn: ${order}`;
    return task === 'neutral'
      ? `You are in front: ${order}`
      : order[0].toUpperCase() + order.slice(1);
  },
  theirTurn: (who: string, decision: Decision) =>
    `${who} is ${
      {
        traveler: 'choosing a traveler',
        move: 'choosing where to walk',
        buy: 'shopping',
        donate: 'at the temple',
        keep: 'meeting two strangers',
        paint: 'choosing a view',
        offer: 'being offered a free dish',
        eat: 'reading the menu',
        choose: 'choosing an option',
        take: 'choosing a card',
        use: 'in front, and may have Vitality',
      }[decision]
    }`,
  movingNeutral: (who: string) => `${who} is moving the neutral pawn`,
  drawing: 'Drawing a card…',
  over: 'The journey is over',
  overTied: 'Level on points: the most achievements wins',

  road: 'The road',
  legs: 'Legs of the road',
  leg: (leg: number) => `Leg ${leg}`,
  space: (name: string, space: number) => `${name}, space ${space}`,
  standing: (names: string[]) => (names.length ? `Here: ${listed(names)}.` : ''),
  waiting: (names: string[]) => (names.length ? `In order of arrival: ${listed(names)}.` : ''),
  double: 'Room for two.',
  startingInn: 'The journey starts here.',
  lastInn: 'The journey ends here.',
  neutralStop: (stop: string) =>
    ({
      temple: 'The bank gives the temple a coin in the neutral pawn’s name.',
      inn: 'The neutral pawn takes a random dish off the menu.',
    })[stop] ?? 'The neutral pawn gains nothing, but takes up the space.',
  bars: (who: string | null): Record<Bar, string> => ({
    full: 'This space is full.',
    no_coins: `${who ? `${who} needs` : 'You need'} at least 1 coin to stop here.`,
    finished: `${who ? `${who} has` : 'You have'} finished this panorama.`,
    past_inn: 'Everyone must stop at the inn first.',
    too_dear: `${who ? `${who} does` : 'You do'} not have enough coins.`,
    already_eaten: `${who ? `${who} has` : 'You have'} had this dish already.`,
    none_left: 'None is left.',
    costs_nothing: 'Devotion needs something with a price.',
    must_eat: 'The amulet is spent, so a dish must be chosen.',
  }),
  stamps: { too_dear: 'Too dear', already_eaten: 'Had it', finished: 'Finished' } as Partial<
    Record<Bar, string>
  >,

  titles: (who: string | null) => ({
    traveler: who ? `Who will ${who} be?` : 'Who will you be?',
    travelerSoon: who ? `Who will ${who} be?` : 'Who will you be? Your turn is coming',
    buy: 'The village shop',
    donate: `${who ? `${who}’s` : 'Your'} gift to the temple`,
    keep: `Whom will ${who ?? 'you'} meet?`,
    paint: `Which view will ${who ?? 'you'} paint?`,
    offer: 'A dish on the house',
    eat: 'Tonight’s menu',
  }),
  fold: 'Fold away, to see the road',
  unfold: 'Show the choice again',
  purse: 'Purse',
  free: 'Free',
  soldOut: 'The shop is sold out.',
  hiddenMenu: (count: number) => `${count} face-down ${count === 1 ? 'dish' : 'dishes'}`,
  orMenu: 'Or buy from the menu:',
  alone: ({ cost, points: scored }: Option) =>
    `By itself it costs ${coins(cost)} and scores ${points(scored)}.`,
  buyNone: 'Buy nothing',
  buy: (count: number) =>
    count ? `Buy ${count === 1 ? 'it' : count === 2 ? 'both' : 'all three'}` : 'Pick a souvenir',
  eatNone: 'Go without',
  refuse: 'Turn it down',
  give: (count: number) => `Give ${count}`,

  actions: {
    move: (where: string, space: number) => `Walk to ${where} (space ${space})`,
    moveNeutral: (where: string, space: number) =>
      `Send the neutral pawn to ${where} (space ${space})`,
    traveler: (id: string) => `Travel as ${nameOf(id)}`,
    buy: (ids: string[]) => `Buy ${listed(ids.map(nameOf))}`,
    donate: (count: number) => `Give ${coins(count)}`,
    keep: (id: string) => `Meet the ${nameOf(id)}`,
    paint: (id: string) => `Paint the ${nameOf(id).toLowerCase()}`,
    eat: (id: string) => `Eat ${nameOf(id)}`,
    eatNone: 'Go without a meal',
    accept: 'Accept the free dish',
    refuse: 'Turn down the free dish',
  },

  /** What a move is for, and how it changes the points and the purse. */
  explanation(things: string[], scored: number, earned: number): string {
    const change = (amount: number, unit: (amount: number) => string) =>
      amount ? `${amount > 0 ? '+' : '−'}${unit(Math.abs(amount))}` : [];
    const parts = [things.map(nameOf), change(scored, points), change(earned, coins)].flat();
    return parts.length ? `${parts.join(', ')}.` : '';
  },

  collectionOf: (who: string) => `${who}’s collection`,
  summary: (who: string, scored: number, purse: number) =>
    `${who}: ${points(scored)}, ${coins(purse)}`,
  openCollection: 'Choose to see the whole collection.',
  painted: (id: string, parts: number, all: number) => `${nameOf(id)}: ${parts} of ${all} painted`,
  missingKind: (kind: string) => `Missing from this set: ${kind.toLowerCase()}`,
  noMeal: 'An empty place for a meal',
  matOf: (who: string) => `${who}’s mat`,
  inSet: (kind: string, set: number) => `${kind}, in set ${set}`,
  printedPrice: (cost: number) => `Printed price: ${coins(cost)}`,
  paintings: (board: Board, painted: Record<string, number>) =>
    `Painted: ${listed(Object.entries(board.panoramas).map(([id, parts]) => `${nameOf(id).toLowerCase()} ${painted[id]} of ${parts}`))}.`,
  holding: (what: string, ids: string[]) => `${what}: ${listed(ids.map(nameOf)) || 'none'}.`,
  springValues: (values: number[]) =>
    values.length ? `Printed points: ${listed(values.map(String))}.` : '',
  met: (ids: string[]) => (ids.length ? `Met ${listed(ids.map(stranger))}.` : ''),
  springsHad: (count: number) => counted(count, 'hot spring'),
  encountersHad: (count: number) => counted(count, 'encounter'),
  gaveTemple: (count: number) => `${coins(count)} given to the temple`,
  nothingYet: 'None yet',
  achievements: 'Achievements',
  templeStandings: 'Temple gifts',
  templeRanks: (board: Board) => `At the end, by rank: ${board.temple_points.join(' · ')}`,
  donor: (who: string, gift: number) => `${who} has given ${coins(gift)}`,
  worthNow: (scored: number, over: boolean) =>
    `That rank is worth ${points(scored)}${over ? '' : ' if the journey ended now'}.`,
  prizeState: (id: string, state: string) => `${nameOf(id)}. ${state}`,
  wonBy: (names: string[]) => `Won by ${listed(names)}.`,
  ledBy: (names: string[]) =>
    names.length ? `In the lead: ${listed(names)}.` : 'Nobody has it yet.',

  sources: {
    meals: 'Meals',
    panoramas: 'Panoramas',
    souvenirs: 'Souvenirs',
    springs: 'Hot springs',
    encounters: 'Encounters',
    gifts: 'Temple gifts',
    temple: 'Temple rank',
    achievements: 'Achievements',
    traveler: 'Traveler’s power',
    cherry_trees: 'Cherry trees',
    bathhouses: 'Bathhouses',
    legends: 'Legendary objects',
    calligraphy: 'Calligraphy',
    amulets: 'Amulets',
  } as Record<string, string>,
};
