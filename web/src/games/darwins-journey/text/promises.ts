// What an option would really give, and why a target or an effect cannot be had.
import type { Barred, Effect, Frame, Option, Player, Verb } from '../types';
import { costText, givesText, priceText, verbText } from './effects';
import { capital, count, either, sealsNoun } from './names';

type Obstacle = NonNullable<Effect['obstacle']>;

const only = (held: number) => (held ? `only ${held}` : 'none');

const NO_SEAL = {
  no_room: 'no worker has room for one',
  no_target: 'the scrolls are empty',
};
const NO_UNLOCK = {
  no_pieces: 'you have no lenses left',
  no_target: 'every spot is unlocked',
};

const BECAUSE: { [Kind in Effect['kind']]?: Partial<Record<Obstacle['reason'], string>> } = {
  evolution: { no_target: 'you are at the end of the evolution track' },
  specimen: { already: 'you have already researched this one' },
  turn_order: { already: 'only your first worker here counts' },
  free_scrolls: { already: 'your scrolls are already free' },
  fifth_worker: { already: 'you already have one' },
  explore: { no_target: 'there is no further to go' },
  navigate: { no_target: 'your ship is at the end of the ocean' },
  ship_to_beagle: { no_target: 'your ship is already level with her or ahead' },
  stamps: { no_pieces: 'you have none left' },
  academy: NO_SEAL,
  free_seal: NO_SEAL,
  purple_seal: { ...NO_SEAL, no_target: 'there are none left' },
  unlock: NO_UNLOCK,
  free_unlock: NO_UNLOCK,
  locked_action: { no_target: 'there is none left to choose' },
  camp: {
    already: 'you already have one here',
    no_room: 'every pitch here is taken',
    no_pieces: 'you have no tents left',
  },
  tent_anywhere: {
    no_room: 'every campsite is full or has one of yours',
    no_pieces: 'you have no tents left',
  },
  repeat_camp: { no_target: 'you have not pitched a tent' },
  place_explorer: { no_target: 'you already have one on every island' },
  deliver: { no_target: 'you have researched none that the museum lacks' },
  repeat_delivery: { no_target: 'no specimen that you have researched has been delivered' },
  research_museum: { no_target: 'the museum has none that is new to you' },
  research_island: { no_target: 'your islands have none that is new to you' },
  research_any: { no_target: 'you have researched them all' },
  objective: {
    no_target: 'none is left this round',
    no_room: 'your reserve is full, and so are the slots for those on offer',
  },
  waive_objective: {
    no_target: 'you have none to claim',
    no_room: 'you have no empty slot for one',
  },
  copy_crew: { no_target: 'there is none left to copy' },
};

function because(effect: Effect, { reason, needs = 0, has = 0 }: Obstacle): string {
  if (reason === 'knowledge') return `you would have ${has ? `only ${has}` : 'no'} knowledge left`;
  if (reason === 'coins') {
    const what = effect.kind === 'camp' ? 'the pitch costs' : 'it takes at least';
    return `${what} ${count(needs, 'coin')}, and you would have ${only(has)}`;
  }
  const sides = (effect.options ?? []).flatMap((side) =>
    side.obstacle ? because(side, side.obstacle) : [],
  );
  return BECAUSE[effect.kind]?.[reason] ?? sides.join(', and ');
}

/** Why it cannot be used as things stand, or null if it can. */
export function obstacleText(effect: Effect): string | null {
  const { obstacle } = effect;
  return obstacle ? `You cannot ${verbText(effect)}: ${because(effect, obstacle)}` : null;
}

/** What is left of an effect once the parts that cannot be used are passed over. */
const usable = (effect: Effect): Effect[] =>
  effect.obstacle ? (effect.then ? usable(effect.then) : []) : [effect];

/** What `subject` gives, and then what it will not, a line each. */
function outcomeLines(subject: string, effects: Effect[]): string[] {
  const given = effects.flatMap(usable);
  const lines = [
    given.length > 0 && capital(`${subject} ${givesText(given)}`.trim()),
    ...given.flatMap(({ gives }) => (gives ? outcomeLines('the tent', gives) : [])),
    ...effects.map(obstacleText),
  ];
  return [...new Set(lines.filter((line) => typeof line === 'string'))];
}

const SUBJECTS: Partial<Record<Verb, string>> = {
  keep: 'once claimed, it',
  stamp: 'emptying the stack',
};

export function promiseLines(option: Option): string[] {
  const { verb, effects, markers } = option;
  if (verb === 'skip') return effects.flatMap((effect) => obstacleText(effect) ?? []);
  const lines = outcomeLines(SUBJECTS[verb] ?? '', effects);
  if (option.claim_helps) lines.push('A claim could change that');
  if (markers) lines.push(`Passes ${count(markers, 'lag marker')}`);
  return verb === 'move' && !lines.length ? ['There is nothing to take here'] : lines;
}

/** The price and the gain, a line each. */
export function optionLines(option: Option, names: string[]): string[] {
  const { verb, cost, distinction = 'none', lens_owner: owner } = option;
  const priced = cost.coins + cost.knowledge > 0 || ['place', 'seal', 'tent'].includes(verb);
  return [
    priced && costText(cost),
    ...promiseLines(option),
    distinction !== 'none' &&
      !option.wasted &&
      `This includes the worker’s ${distinction} distinction`,
    owner !== undefined && `${names[owner]} owns this lens, and is paid by the bank`,
  ].filter((line) => line !== false);
}

const FOR_NOTHING: Partial<Record<Verb, string>> = {
  place: 'This worker would do nothing',
  move: 'Stopping here would give nothing',
  crew: 'The card would be used up for nothing',
};

/** The question that comes before a move which gives nothing, when another would. */
export function wasted(action: string, { view }: Frame): string | null {
  const option = view.decision?.options.find((candidate) => candidate.action === action);
  if (!option?.needless) return null;
  const price = priceText(option.cost.coins, option.cost.knowledge);
  const loss = FOR_NOTHING[option.verb] ?? 'This would give nothing';
  const sentences = [...promiseLines(option), price ? `${loss}, and you would pay ${price}` : loss];
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

/** For a decision in which nothing that waits can be used. */
export const cannotText = (effects: Effect[]) =>
  `You cannot ${either([...new Set(effects.map(verbText))])}`;

/** A campsite as it stands, for whoever is looking. */
export function campText(space: string, { board, view, seat }: Frame): string {
  const { costs, effects } = board.camps[space];
  const tents = view.camps[space];
  const price = costs.at(tents.length);
  const reward = `The campsite ${givesText(effects)}`;
  if (seat !== null && tents.includes(seat)) return `You already have a tent here. ${reward}`;
  if (price === undefined) return `Every pitch here is taken. ${reward}`;
  return `A tent here ${price ? `costs ${count(price, 'coin')}` : 'is free'}. It ${givesText(effects)}`;
}

function lackText({ target, missing, wild, cost }: Barred, player: Player): string {
  const lacks = `Worker ${target.worker} lacks ${sealsNoun(missing)}`;
  const standIn = `Its wild ${wild > 1 ? 'seals stand' : 'seal stands'} in for ${wild}, but the rest`;
  const price = `${cost.knowledge} temporary knowledge, and you have ${only(player.knowledge)}`;
  return `${lacks}. ${wild ? standIn : 'That'} would take ${price}`;
}

export function barredText(barred: Barred, player: Player): string {
  const { reason, cost, target } = barred;
  const sentences: Record<Barred['reason'], string> = {
    locked: 'Locked: unlock it from the small diary first',
    occupied: target.space
      ? 'Every pitch here is taken'
      : 'A lens holds only one worker, and this one is taken',
    seals: lackText(barred, player),
    coins: `${costText({ ...cost, knowledge: 0 })}, and you have ${only(player.coins)}`,
    unlock_order: 'The spot above it must be unlocked first',
    own_tent: 'You already have a tent here',
    no_slot: 'Your reserve is full, and you have no empty slot of this colour',
    full_row: `Worker ${target.worker} has no room for another seal`,
    borrows_again: 'A locked action cannot lead to another locked action',
  };
  return sentences[reason];
}
