// Every icon in words.
import type { Board, Bonus, Cost, Effect } from '../types';
import { capital, count, list, specimenName, spotName } from './names';

interface Wording {
  /** Fits in a sentence: "explore 2". */
  phrase: (effect: Effect) => string;
  /** Fits under a glass, where the phrase would not. */
  caption?: string;
  help?: string;
}

const extraStop = (effect: Effect) => (effect.flexible ? ' with one extra stop' : '');

const WORDING: Record<Effect['kind'], Wording> = {
  vp: { phrase: ({ amount }) => count(amount, 'point') },
  coins: { phrase: ({ amount }) => count(amount, 'coin') },
  knowledge: {
    phrase: ({ amount }) => `${amount} knowledge`,
    help: 'Temporary knowledge stands in, once, for a seal that a worker lacks.',
  },
  evolution: {
    phrase: ({ amount }) => count(amount, 'evolution step'),
    help: 'Evolution steps reach books, which the museum multiplies into points at the end.',
  },
  specimen: {
    phrase: ({ item }) => `research ${item ? specimenName(item) : 'a specimen'}`,
    help: 'A researched specimen counts for objectives and goals, and can be delivered.',
  },
  turn_order: {
    phrase: () => 'move up the turn order',
    help: 'Once all workers are out, those who came here go first, in order of arrival.',
  },
  free_scrolls: { phrase: () => 'scrolls cost nothing from now on' },
  book: { phrase: ({ amount }) => `${count(amount, 'more book')} at the end` },
  fifth_worker: { phrase: () => 'your fifth worker' },
  penalty_cut: { phrase: ({ amount }) => `${amount} off every crowding penalty` },
  lag_cap: { phrase: ({ amount }) => `each lag marker costs ${amount} at most` },
  explore: {
    phrase: (effect) => `explore ${effect.amount}${extraStop(effect)}`,
    help: 'Move one explorer up to that many spaces, and take what it stops on.',
  },
  navigate: {
    phrase: (effect) => `sail ${effect.amount}${extraStop(effect)}`,
    help: 'Move your ship up to that many spaces. Keep up with the Beagle and reach new islands.',
  },
  ship_to_beagle: { phrase: () => 'sail to the Beagle’s space' },
  stamps: {
    phrase: ({ amount, flexible }) =>
      `send ${count(amount, 'stamp')}${flexible ? ' to any envelopes' : ''}`,
    help: 'The most stamps on an envelope win its reward each round. An emptied stack pays too.',
  },
  academy: {
    phrase: ({ amount }) => `buy a seal${amount ? ` at ${amount} off` : ''}`,
    help: 'A seal from the scrolls teaches one worker for good, and opens better spots to it.',
  },
  free_seal: { phrase: () => 'a free seal from the scrolls', caption: 'Free seal' },
  purple_seal: {
    phrase: () => 'a free purple seal',
    caption: 'Purple seal',
    help: 'A purple seal is wild for spots and crew, but not for objectives or goals.',
  },
  unlock: {
    phrase: () => 'unlock a spot',
    caption: 'Unlock',
    help: 'Pay to put your lens on a locked spot, and do its action at once with no seals.',
  },
  free_unlock: {
    phrase: () => 'unlock a spot for free',
    caption: 'Free unlock',
    help: 'Put your lens on a locked spot, and do its action at once with no seals.',
  },
  locked_action: {
    phrase: () => 'do a locked spot’s action',
    caption: 'Locked action',
    help: 'It needs no seals, and the spot stays locked.',
  },
  camp: {
    phrase: () => 'pitch a tent',
    help: 'Pay for a free pitch, then take the campsite’s actions and your tent’s own reward.',
  },
  tent_anywhere: { phrase: () => 'pitch a tent at any campsite', caption: 'Tent anywhere' },
  repeat_camp: { phrase: () => 'repeat one of your campsites’ actions' },
  place_explorer: {
    phrase: ({ item }) => `land an explorer on ${item ? `island ${item}` : 'a new island'}`,
    caption: 'New explorer',
  },
  deliver: {
    phrase: () => 'deliver a specimen',
    help: 'Give the museum a specimen that you have researched, for coins and evolution steps.',
  },
  repeat_delivery: {
    phrase: () => 'repeat a delivery',
    caption: 'Deliver again',
    help: 'Score a specimen that you have researched and any player has delivered, as if you delivered it now. Those on display since the set-up do not count.',
  },
  research_museum: { phrase: () => 'research a specimen on display' },
  research_island: { phrase: () => 'research a specimen on an island that you have reached' },
  research_any: { phrase: () => 'research any specimen', caption: 'Research any' },
  objective: {
    phrase: () => 'take an objective',
    help: 'Meet an objective, then claim it for a slot’s reward and points.',
  },
  waive_objective: {
    phrase: () => 'claim one without meeting it',
    help: 'A tile from your reserve may then take a free slot of either colour, which you still pay.',
  },
  copy_crew: { phrase: () => 'use another unclaimed crew card’s effect' },
  either: { phrase: ({ options = [] }) => options.map(effectText).join(' or ') },
};

export function effectText(effect: Effect): string {
  const price = [
    effect.price_coins && count(effect.price_coins, 'coin'),
    effect.price_knowledge && `${effect.price_knowledge} knowledge`,
  ].filter(Boolean);
  const phrase = WORDING[effect.kind].phrase(effect);
  const priced = price.length ? `${phrase} for ${price.join(' and ')}` : phrase;
  if (!effect.then) return priced;
  const again = effect.then.kind === effect.kind;
  const next = effectText(effect.then);
  return `${priced}, then ${again ? next.replace(phrase, 'another') : next}`;
}

export const effectsText = (effects: Effect[]) => list(effects.map(effectText)) || 'nothing';

/** A word or two, to go beside the icons. */
export function effectsCaption(effects: Effect[]): string {
  const [first] = effects;
  if (!first) return '';
  if (effects.every(({ kind }) => kind === 'academy'))
    return capital(count(effects.length, 'seal'));
  if (first.kind === 'stamps') return count(first.amount, 'stamp');
  if (first.kind === 'either') return 'Trade knowledge';
  if (first.kind === 'evolution') return `Evolution ${first.amount}`;
  if (first.then?.kind === 'waive_objective') return 'Instant objective';
  return WORDING[first.kind].caption ?? capital(effects.map(effectText).join(', '));
}

export function effectsHelp(effects: Effect[]): string[] {
  const kinds = effects.flatMap((effect) => effect.options ?? [effect]).map(({ kind }) => kind);
  return [...new Set(kinds)].flatMap((kind) => WORDING[kind].help ?? []);
}

export function bonusText(bonus: Bonus, area: string): string {
  const letters = area === 'correspondence';
  return list(
    [
      bonus.more > 0 && count(bonus.more, letters ? 'more stamp' : 'more step'),
      bonus.discount > 0 && `${count(bonus.discount, 'coin')} off each seal`,
      bonus.flexible && (letters ? 'stamps may be split between envelopes' : 'one extra stop'),
      bonus.effects.length > 0 && `also ${effectsText(bonus.effects)}`,
    ].filter((part) => part !== false),
  );
}

const COST_PARTS: Record<Cost['parts'][number]['reason'], string> = {
  penalty: 'penalty for a crowded diary',
  unlock: 'to unlock',
  scroll: 'for the scroll',
  seal_slot: 'for the worker’s slot',
  discount: 'discount',
  camp: 'for the pitch',
  slot: 'for the slot',
  price: 'as its price',
};

export function costText({ coins, knowledge, parts }: Cost): string {
  const reasons = parts
    .filter((part) => part.coins)
    .map((part) => `${Math.abs(part.coins)} ${COST_PARTS[part.reason]}`);
  const paid = [
    reasons.length > 0 && `${count(coins, 'coin')} (${reasons.join(', ')})`,
    knowledge > 0 && `${knowledge} temporary knowledge`,
  ].filter((part) => part !== false);
  return paid.length ? `Costs ${paid.join(' and ')}` : 'Free';
}

/** Special tiles bear no number, so one is named for what it does. */
export function spotText(id: string, tile: string | null, board: Board): string {
  return tile ? `the special tile “${effectsText(board.specials[tile].effects)}”` : spotName(id);
}
