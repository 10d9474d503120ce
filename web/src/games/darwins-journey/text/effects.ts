// Every icon in words. Each effect has a label of its own, a quantity ("4 coins") or an action
// ("explore 2"), and the messages that combine labels never look inside them.
import { capital, either, list } from '../../../i18n/format';
import { t } from '../messages';
import type { Board, Bonus, Cost, Effect } from '../types';
import { coinsText, specimenName, spotName } from './names';

/** A `deed` spells out what a `label` keeps short: "move an explorer up to 2 spaces". */
type Length = 'label' | 'deed';

export const priceText = (coins = 0, knowledge = 0) =>
  list([
    coins > 0 && coinsText(coins),
    knowledge > 0 && t('gain-knowledge', { amount: knowledge }),
  ]);

const priceOf = (effect: Effect) => priceText(effect.price_coins, effect.price_knowledge);

/** The sides of an "or" that can be used, or all of them if none can. */
function sides({ options = [] }: Effect): Effect[] {
  const usable = options.filter(({ obstacle }) => !obstacle);
  return usable.length ? usable : options;
}

/** What it gives, if it is nothing but a gain or a choice of gains. */
function gainOf(effect: Effect): string | undefined {
  if (effect.kind !== 'either') return t.find(`gain-${effect.kind}`, { amount: effect.amount });
  const gains = sides(effect).map(gainOf);
  return gains.every(Boolean) ? either(gains) : undefined;
}

export const isPlainGain = (effect: Effect) =>
  Boolean(gainOf(effect)) && !priceOf(effect) && !effect.then;

/** What is done, without its price or what follows it. */
function actionOf(effect: Effect, length: Length): string {
  const { kind, amount, flexible = false, item, pitch } = effect;
  const gains = gainOf(effect);
  if (gains) return t('take-gains', { gains });
  if (kind === 'either') return either(sides(effect).map((side) => phrase(side, length)));
  if (kind === 'specimen' && item) return t('research-named', { specimen: specimenName(item) });
  if (kind === 'place_explorer' && item) return t('land-on', { island: item });
  if (length === 'deed' && pitch !== undefined) return t('pitch-for', { coins: pitch });
  const values = { amount, flexible };
  const deed = length === 'deed' ? t.find(`deed-${kind}`, values) : undefined;
  return deed ?? t.find(`action-${kind}`, values) ?? kind;
}

function phrase(effect: Effect, length: Length): string {
  const [gains, price, action] = [gainOf(effect), priceOf(effect), actionOf(effect, length)];
  let first = action;
  if (price) first = gains ? t('trade', { price, gains }) : t('priced', { action, price });

  const { then } = effect;
  if (!then || (then.obstacle && !effect.obstacle)) return first;
  return priceOf(then) && !then.then && actionOf(then, length) === action
    ? t('then-again', { first, price: priceOf(then) })
    : t('then', { first, next: phrase(then, length) });
}

/** "explore 2", "gain 4 coins": the effect alone, with no price. */
export const actionText = (effect: Effect) => actionOf(effect, 'label');

/** "gain 4 coins", "move an explorer up to 2 spaces". */
export const deedText = (effect: Effect) => phrase(effect, 'deed');

/** The plain gains, with those of a kind added up. */
function gains(effects: Effect[]): string[] {
  const totals: Effect[] = [];
  for (const gain of effects.filter(isPlainGain)) {
    const adds = !['lag_cap', 'either'].includes(gain.kind);
    const same = adds && totals.find(({ kind }) => kind === gain.kind);
    if (same) same.amount += gain.amount;
    else totals.push({ ...gain });
  }
  return totals.flatMap((total) => gainOf(total) ?? []);
}

/** All the rest, with one that repeats said once. */
function actions(effects: Effect[], length: Length): string[] {
  const all = effects.filter((effect) => !isPlainGain(effect));
  const phrases = all.map((effect) => phrase(effect, length));
  return [...new Set(phrases)].map((action) => {
    const times = phrases.filter((other) => other === action).length;
    if (times > 1) return t('repeated', { action, times });
    const effect = all[phrases.indexOf(action)];
    const isChoice = sides(effect).length > 1 && !priceOf(effect);
    return isChoice && all.length > 1 ? t('one-of', { options: action }) : action;
  });
}

/** "1 knowledge and 3 coins", "take an objective and gain 2 coins". */
export function effectsText(effects: Effect[], length: Length = 'label'): string {
  const [gained, done] = [list(gains(effects)), actions(effects, length)];
  if (!done.length) return gained || t('nothing');
  return list([...done, gained && t('take-gains', { gains: gained })]);
}

/** The same spelled out, to stand after a colon. */
export const rewardText = (effects: Effect[]) => effectsText(effects, 'deed');

function captionOf(effect: Effect): string {
  const { kind, amount, price_knowledge: trades, then } = effect;
  if (kind === 'either') return t(trades ? 'brief-trade' : 'brief-choice');
  if (then?.kind === 'waive_objective') return t('brief-instant-objective');
  return t.find(`caption-${kind}`, { amount }) ?? capital(effectsText([effect]));
}

/** A word or two for each, to go beside the icons. */
export function captions(effects: Effect[]): string[] {
  const seals = effects.filter(({ kind }) => kind === 'academy').length;
  if (seals && seals === effects.length) return [t('brief-seals', { count: seals })];
  return effects.map(captionOf);
}

export function effectsHelp(effects: Effect[]): string[] {
  const parts = (effect: Effect): Effect[] => [
    ...(effect.options ?? [effect]),
    ...(effect.then ? parts(effect.then) : []),
  ];
  const kinds = effects.flatMap(parts).map(({ kind }) => kind);
  return [...new Set(kinds)].flatMap((kind) => t.find(`help-${kind}`) ?? []);
}

/** What a distinction gives: "1 more step". */
export function bonusText({ more, discount, flexible, effects }: Bonus, area: string): string {
  const letters = area === 'correspondence';
  const parts = [
    more > 0 && t(letters ? 'bonus-stamps' : 'bonus-steps', { count: more }),
    discount > 0 && t('bonus-discount', { coins: discount }),
    flexible && t(letters ? 'bonus-split' : 'bonus-stop'),
    ...gains(effects),
    ...actions(effects, 'deed').map((action) => t('bonus-action', { action })),
  ];
  return list(parts) || t('nothing');
}

/** "3 coins (2 for the scroll and 1 for the worker’s slot)". */
function itemised({ coins, parts }: Cost): string {
  const total = coinsText(coins);
  const charge = (reason: string, amount: string | number) =>
    t.find(`charge-${reason}`, { amount }) ?? String(amount);
  if (parts.length === 1) return charge(parts[0].reason, total);
  const charges = parts.flatMap((part) => (part.coins > 0 ? charge(part.reason, part.coins) : []));
  const discount = -(parts.find((part) => part.coins < 0)?.coins ?? 0);
  return t('itemised', { total, charges, discount });
}

export function costText(cost: Cost): string {
  const price = list([
    cost.coins > 0 && itemised(cost),
    cost.knowledge > 0 && t('temporary-knowledge', { count: cost.knowledge }),
  ]);
  return price ? t('costs', { price }) : t('costs-nothing');
}

/** Special tiles bear no number, so one is named for what it does. */
export function spotText(id: string, tile: string | null, board: Board): string {
  if (!tile) return spotName(id);
  return t('special-tile', { effects: effectsText(board.specials[tile].effects) });
}
