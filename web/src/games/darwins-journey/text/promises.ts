// What an option would really give, and why a target or an effect cannot be had.
import { t } from '../messages';
import type { Barred, Effect, Frame, Option, Player } from '../types';
import { actionText, costText, isPlainGain, priceText, rewardText } from './effects';
import { sealsText, sentences } from './names';

/** Those that are barred for the same reasons as another. */
const LIKE: Partial<Record<Effect['kind'], Effect['kind']>> = {
  free_seal: 'academy',
  free_unlock: 'unlock',
};

function reasons({ kind, obstacle, options = [] }: Effect): string[] {
  if (!obstacle) return [];
  const { reason, needs = 0, has = 0 } = obstacle;
  if (reason === 'knowledge') return [t('short-of-knowledge', { has })];
  if (reason === 'coins')
    return [t(kind === 'camp' ? 'short-for-pitch' : 'short-of-coins', { needs, has })];
  const own = t.find(`because-${LIKE[kind] ?? kind}-${reason}`);
  return own ? [own] : options.flatMap(reasons);
}

/** Why it cannot be used as things stand, or null if it can. */
export function obstacleText(effect: Effect): string | null {
  if (!effect.obstacle) return null;
  return sentences(t('not-possible', { action: actionText(effect) }), ...reasons(effect));
}

/** What is left of an effect once the parts that cannot be used are passed over. */
const usable = (effect: Effect): Effect[] =>
  effect.obstacle ? (effect.then ? usable(effect.then) : []) : [effect];

/** What is given, and then what will not be, a line each. */
function outcomeLines(effects: Effect[], by?: 'keep' | 'stamp' | 'tent'): string[] {
  const given = effects.flatMap(usable);
  const how = by ?? (given.every(isPlainGain) ? 'gain' : 'action');
  const lines = [
    given.length > 0 && t(`promise-${how}`, { reward: rewardText(given) }),
    ...given.flatMap(({ gives }) => (gives ? outcomeLines(gives, 'tent') : [])),
    ...effects.map(obstacleText),
  ];
  return [...new Set(lines.filter((line) => typeof line === 'string'))];
}

export function promiseLines(option: Option): string[] {
  const { verb, effects, markers } = option;
  if (verb === 'skip') return effects.flatMap((effect) => obstacleText(effect) ?? []);
  const lines = outcomeLines(effects, verb === 'keep' || verb === 'stamp' ? verb : undefined);
  if (option.claim_helps) lines.push(t('claim-helps'));
  if (markers) lines.push(t('passes-markers', { count: markers }));
  return verb === 'move' && !lines.length ? [t('nothing-here')] : lines;
}

/** The price and the gain, a line each. */
export function optionLines(option: Option, names: string[]): string[] {
  const { verb, cost, distinction = 'none', lens_owner: owner } = option;
  const priced = cost.coins + cost.knowledge > 0 || ['place', 'seal', 'tent'].includes(verb);
  return [
    priced && costText(cost),
    ...promiseLines(option),
    distinction !== 'none' && !option.wasted && t('includes-distinction', { metal: distinction }),
    owner !== undefined && t('lens-is-paid', { name: names[owner] }),
  ].filter((line) => line !== false);
}

/** The question that comes before a move which gives nothing, when another would. */
export function wasted(action: string, { view }: Frame): string | null {
  const option = view.decision?.options.find((candidate) => candidate.action === action);
  if (!option?.needless) return null;
  const price = priceText(option.cost.coins, option.cost.knowledge);
  return sentences(
    ...promiseLines(option),
    t('wasted', { verb: option.verb }),
    price && t('wasted-price', { price }),
  );
}

/** A campsite as it stands, for whoever is looking. */
export function campText(space: string, { board, view, seat }: Frame): string {
  const { costs, effects } = board.camps[space];
  const tents = view.camps[space];
  const coins = costs.at(tents.length);
  let pitch = coins === undefined ? t('because-camp-no_room') : t('camp-price', { coins });
  if (seat !== null && tents.includes(seat)) pitch = t('barred-own_tent');
  return sentences(pitch, t('camp-reward', { reward: rewardText(effects) }));
}

export function barredText(barred: Barred, player: Player): string {
  const { reason, cost, target, missing, wild } = barred;
  const { worker = 0, space } = target;
  if (reason === 'occupied' && space) return t('because-camp-no_room');
  if (reason === 'coins')
    return sentences(costText({ ...cost, knowledge: 0 }), t('coins-held', { has: player.coins }));
  if (reason !== 'seals') return t(`barred-${reason}`, { worker });
  return sentences(
    t('lacks-seals', { worker, seals: sealsText(missing) }),
    wild > 0 && t('wild-stands-in', { count: wild }),
    t('takes-knowledge', { rest: wild > 0, needs: cost.knowledge, has: player.knowledge }),
  );
}
