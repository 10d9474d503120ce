// Every icon in words.
import type { Board, Bonus, Cost, Effect } from '../types';
import { capital, count, either, list, spotName, theSpecimen } from './names';

interface Wording {
  /** For something that is simply received: "4 coins". */
  noun?: (effect: Effect) => string;
  /** For something that is done, with no figures and no "you": "explore". */
  verb?: string;
  /** The verb with its figures, short enough for a label: "explore 2". */
  label?: (effect: Effect) => string;
  /** The same spelled out, for a sentence: "move an explorer up to 2 spaces". */
  deed?: (effect: Effect) => string;
  /** Fits under a glass, where the label would not. */
  caption?: string;
  help?: string;
}

const extraStop = ({ flexible }: Effect) => (flexible ? ' with one extra stop' : '');
const spaces = (effect: Effect) =>
  `${effect.amount > 1 ? 'up to ' : ''}${count(effect.amount, 'space')}${extraStop(effect)}`;
const off = ({ amount }: Effect) => (amount ? ` at ${count(amount, 'coin')} off` : '');

const WORDING: Record<Effect['kind'], Wording> = {
  vp: { noun: ({ amount }) => count(amount, 'point') },
  coins: { noun: ({ amount }) => count(amount, 'coin') },
  knowledge: {
    noun: ({ amount }) => `${amount} knowledge`,
    help: 'Temporary knowledge stands in, once, for a seal that a worker lacks.',
  },
  evolution: {
    noun: ({ amount }) => count(amount, 'evolution step'),
    help: 'Evolution steps lead to books, which the museum multiplies into points at the end.',
  },
  specimen: {
    verb: 'research a specimen',
    label: ({ item }) => `research ${item ? theSpecimen(item) : 'a specimen'}`,
    help: 'A researched specimen counts for objectives and goals, and can be delivered.',
  },
  turn_order: {
    verb: 'move up the turn order',
    help: 'Once all workers are out, those who came here go first, in order of arrival.',
  },
  free_scrolls: {
    noun: () => 'free scrolls from now on',
    help: 'With free scrolls, a seal costs only the price of the worker’s slot.',
  },
  book: { noun: ({ amount }) => `${count(amount, 'more book')} at the end` },
  fifth_worker: { noun: () => 'a fifth worker' },
  penalty_cut: { noun: ({ amount }) => `${count(amount, 'coin')} off every crowding penalty` },
  lag_cap: { noun: ({ amount }) => `a limit of ${count(amount, 'point')} on each lag marker` },
  explore: {
    verb: 'explore',
    label: (effect) => `explore ${effect.amount}${extraStop(effect)}`,
    deed: (effect) => `move an explorer ${spaces(effect)}`,
    help: 'An explorer moves forward, and takes only what it stops on.',
  },
  navigate: {
    verb: 'sail',
    label: (effect) => `sail ${effect.amount}${extraStop(effect)}`,
    deed: (effect) => `sail ${spaces(effect)}`,
    help: 'Sail to keep up with the Beagle and to reach new islands.',
  },
  ship_to_beagle: { verb: 'sail to the Beagle’s space' },
  stamps: {
    verb: 'send stamps',
    label: ({ amount, flexible }) =>
      `send ${count(amount, 'stamp')}${flexible && amount > 1 ? ' to any envelopes' : ''}`,
    help: 'The most stamps on an envelope win its reward each round. An emptied stack pays too.',
  },
  academy: {
    verb: 'buy a seal',
    label: (effect) => `buy a seal${off(effect)}`,
    help: 'A seal from the scrolls teaches one worker for good, and opens better spots to it.',
  },
  free_seal: { verb: 'take a free seal from the scrolls', caption: 'Free seal' },
  purple_seal: {
    verb: 'take a free purple seal',
    caption: 'Purple seal',
    help: 'A purple seal is wild for spots and crew, but not for objectives or goals.',
  },
  unlock: {
    verb: 'unlock a spot',
    caption: 'Unlock',
    help: 'Pay to put your lens on a locked spot, and do its action at once with no seals.',
  },
  free_unlock: {
    verb: 'unlock a spot for free',
    caption: 'Free unlock',
    help: 'Put your lens on a locked spot, and do its action at once with no seals.',
  },
  locked_action: {
    verb: 'do a locked spot’s action',
    caption: 'Locked action',
    help: 'A locked action needs no seals, and the spot stays locked.',
  },
  camp: {
    verb: 'pitch a tent',
    deed: ({ pitch }) =>
      pitch
        ? `pay ${count(pitch, 'coin')} to pitch a tent`
        : `pitch a tent${pitch === 0 ? ' for free' : ''}`,
    help: 'Pay for the next empty pitch, then take the campsite’s reward and your tent’s own.',
  },
  tent_anywhere: {
    verb: 'pitch a tent at any campsite',
    caption: 'Tent anywhere',
    help: 'No explorer or ship has to be there, but you still pay for the pitch.',
  },
  repeat_camp: {
    verb: 'use a campsite again',
    help: 'Take the reward of a campsite where you have a tent, without paying.',
  },
  place_explorer: {
    verb: 'land an explorer',
    label: ({ item }) => `land an explorer on ${item ? `island ${item}` : 'a new island'}`,
    caption: 'New explorer',
  },
  deliver: {
    verb: 'deliver a specimen',
    help: 'Give the museum a specimen that you have researched, for coins and evolution steps.',
  },
  repeat_delivery: {
    verb: 'repeat a delivery',
    caption: 'Deliver again',
    help: 'Score a specimen that you have researched and any player has delivered, as if you delivered it now. Those on display since the set-up do not count.',
  },
  research_museum: { verb: 'research a specimen on display' },
  research_island: {
    verb: 'research a specimen on an island',
    help: 'The specimen may lie anywhere on an island where you have an explorer.',
  },
  research_any: { verb: 'research any specimen', caption: 'Research any' },
  objective: {
    verb: 'take an objective',
    help: 'Meet an objective, then claim it for a slot’s reward and points.',
  },
  waive_objective: {
    verb: 'claim an objective without meeting it',
    help: 'A tile from your reserve may take an empty slot of either colour, at that slot’s price.',
  },
  copy_crew: { verb: 'copy an unclaimed crew card' },
  bonus: { noun: ({ amount }) => count(amount, 'bonus step') },
  prolific: { verb: 'put a stamp on every envelope' },
  either: {},
};

export const priceText = (coins = 0, knowledge = 0) =>
  list([coins > 0 && count(coins, 'coin'), knowledge > 0 && `${knowledge} knowledge`]);

/** The sides of an "or" that can be used, or all of them if none can. */
function sides({ options = [] }: Effect): Effect[] {
  const usable = options.filter(({ obstacle }) => !obstacle);
  return usable.length ? usable : options;
}

/** What it gives, if it is nothing but a gain or a choice of gains. */
function nounOf(effect: Effect): string | undefined {
  if (effect.kind !== 'either') return WORDING[effect.kind].noun?.(effect);
  const nouns = sides(effect).flatMap((side) => nounOf(side) ?? []);
  return nouns.length === sides(effect).length ? either(nouns) : undefined;
}

const priceOf = (effect: Effect) => priceText(effect.price_coins, effect.price_knowledge);
const isPlainGain = (effect: Effect) => Boolean(nounOf(effect)) && !priceOf(effect) && !effect.then;

type Length = 'label' | 'deed';

function phrase(effect: Effect, length: Length): string {
  const wording = WORDING[effect.kind];
  const [noun, price] = [nounOf(effect), priceOf(effect)];
  const action =
    effect.kind === 'either'
      ? either(sides(effect).map((side) => phrase(side, length)))
      : ((wording[length] ?? wording.label)?.(effect) ?? wording.verb ?? '');
  let words = price ? `pay ${price} to ${action}` : action;
  if (noun) words = price ? `trade ${price} for ${noun}` : `gain ${noun}`;

  const { then } = effect;
  if (!then || (then.obstacle && !effect.obstacle)) return words;
  const next = phrase(then, length);
  const again =
    then.kind === effect.kind ? next.replace(/a specimen( on display)?/, 'another') : next;
  return `${words}, then ${again}`;
}

/** What would be done, with no figures: it follows "cannot" or "a chance to". */
export function verbText(effect: Effect): string {
  if (effect.kind !== 'either') return WORDING[effect.kind].verb ?? `gain ${nounOf(effect)}`;
  return nounOf(effect) ? phrase(effect, 'label') : either(sides(effect).map(verbText));
}

/** "4 coins", "explore 2". */
export const effectText = (effect: Effect) =>
  (isPlainGain(effect) && nounOf(effect)) || phrase(effect, 'label');

/** "gain 4 coins", "move an explorer up to 2 spaces". */
export const deedText = (effect: Effect) => phrase(effect, 'deed');

/** The plain gains, with those of a kind added up. */
function nouns(effects: Effect[]): string[] {
  const totals: Effect[] = [];
  for (const gain of effects.filter(isPlainGain)) {
    const adds = !['lag_cap', 'either'].includes(gain.kind);
    const same = adds && totals.find(({ kind }) => kind === gain.kind);
    if (same) same.amount += gain.amount;
    else totals.push({ ...gain });
  }
  return totals.map(effectText);
}

/** All the rest, with one that repeats said once. */
function actions(effects: Effect[], length: Length): string[] {
  const all = effects.filter((effect) => !isPlainGain(effect));
  const phrases = all.map((effect) => phrase(effect, length));
  const distinct = [...new Set(phrases)];
  return distinct.map((words, index) => {
    const times = phrases.filter((other) => other === words).length;
    const effect = all[phrases.indexOf(words)];
    const isChoice = effect.kind === 'either' && !priceOf(effect) && sides(effect).length > 1;
    if (isChoice && all.length > 1 && times === 1) return `either ${words}`;
    if (words !== WORDING.academy.label?.(effect))
      return times > 1 ? `${words} ${times > 2 ? `${times} times` : 'twice'}` : words;
    const each = `${off(effect)}${times > 1 && effect.amount ? ' each' : ''}`;
    if (distinct[index - 1]?.startsWith('buy a seal'))
      return `${times > 1 ? `${times} more` : 'another'}${each}`;
    return `buy ${times > 1 ? `up to ${times} seals` : 'a seal'}${each}`;
  });
}

/** A label: "1 knowledge and 3 coins", "take an objective and gain 2 coins". */
export function effectsText(effects: Effect[]): string {
  const [gains, done] = [list(nouns(effects)), actions(effects, 'label')];
  return done.length ? list([...done, gains && `gain ${gains}`]) : gains || 'nothing';
}

/** The rest of a sentence: "gives 2 coins and lets you take an objective". */
export function givesText(effects: Effect[]): string {
  const [gains, done] = [nouns(effects), actions(effects, 'deed')];
  if (!done.length) return `gives ${list(gains) || 'nothing'}`;
  if (!gains.length) return `lets you ${list(done)}`;
  return `gives ${list(gains)}${gains.length > 1 ? ',' : ''} and lets you ${list(done)}`;
}

/** A word or two, to go beside the icons. */
export function effectsCaption(effects: Effect[]): string {
  const [first] = effects;
  if (!first) return '';
  if (effects.every(({ kind }) => kind === 'academy'))
    return capital(count(effects.length, 'seal'));
  if (first.kind === 'stamps') return count(first.amount, 'stamp');
  if (first.kind === 'either') return first.price_knowledge ? 'Trade knowledge' : 'A choice';
  if (first.kind === 'evolution') return `Evolution ${first.amount}`;
  if (first.then?.kind === 'waive_objective') return 'Instant objective';
  return WORDING[first.kind].caption ?? capital(effects.map(effectText).join(', '));
}

export function effectsHelp(effects: Effect[]): string[] {
  const parts = (effect: Effect): Effect[] => [
    ...(effect.options ?? [effect]),
    ...(effect.then ? parts(effect.then) : []),
  ];
  const kinds = effects.flatMap(parts).map(({ kind }) => kind);
  return [...new Set(kinds)].flatMap((kind) => WORDING[kind].help ?? []);
}

/** What a distinction gives: "1 more step". */
export function bonusText({ more, discount, flexible, effects }: Bonus, area: string): string {
  const letters = area === 'correspondence';
  const done = list(actions(effects, 'deed'));
  const parts = [
    more > 0 && count(more, letters ? 'more stamp' : 'more step'),
    discount > 0 && `${count(discount, 'coin')} off each seal`,
    flexible && (letters ? 'the right to split stamps between envelopes' : 'one extra stop'),
    ...nouns(effects),
    done && `an extra chance to ${done}`,
  ];
  return list(parts) || 'nothing';
}

const PAID_FOR: Record<Cost['parts'][number]['reason'], string> = {
  penalty: ' for the crowded diary',
  unlock: ' to unlock',
  scroll: ' for the scroll',
  seal_slot: ' for the worker’s slot',
  camp: ' for the pitch',
  slot: ' for the slot',
  price: '',
  discount: '',
};

export function costText({ coins, knowledge, parts }: Cost): string {
  const charges = parts.filter((part) => part.coins > 0);
  const discount = parts.find((part) => part.coins < 0);
  const sum = list(charges.map((part) => `${part.coins}${PAID_FOR[part.reason]}`));
  const less = discount ? `, less a discount of ${-discount.coins}` : '';
  const why = parts.length === 1 ? PAID_FOR[parts[0].reason] : ` (${sum}${less})`;
  const paid = list([
    coins > 0 && `${count(coins, 'coin')}${why}`,
    knowledge > 0 && `${knowledge} temporary knowledge`,
  ]);
  return paid ? `Costs ${paid}` : 'Free';
}

/** Special tiles bear no number, so one is named for what it does. */
export function spotText(id: string, tile: string | null, board: Board): string {
  return tile ? `the special tile “${effectsText(board.specials[tile].effects)}”` : spotName(id);
}
