// Turns frames and actions into the shell's sentences.

import { list } from '../../i18n/format';
import { faceOf } from './choices/answers';
import { t } from './messages';
import {
  activePawn,
  addressee,
  barFor,
  basketOf,
  isDeciding,
  kindOf,
  optionFor,
  parse,
  pawnName,
  stopFor,
} from './table';
import { powerEffect, sentences } from './text/effects';
import { aboutPlace, aboutStranger, aboutView, coins, nameOf, points } from './text/names';
import type { Frame } from './types';

/** Where the decision's usual words would not fit. */
function specialTask(frame: Frame) {
  const { board, view } = frame;
  const pawn = activePawn(frame);
  if (pawn?.neutral) return 'neutral';
  if (barFor(frame, 'accept')) return 'had-offer';
  const bound = view.amulets_in_use.find((id) => id === 'hospitality' || id === 'devotion');
  if (bound) return bound;
  if (optionFor(frame, 'use fortune')) return 'fortune';
  if (view.decision === 'use') return view.options.length > 1 ? null : 'go-on';
  if (view.decision !== 'choose') return null;
  if (board.spaces[pawn?.space ?? board.start].stop === 'inn') return 'gamble';
  return view.second_option ? 'second' : null;
}

export function prompt(frame: Frame): string {
  const { decision } = frame.view;
  if (decision === 'over') {
    const [first, second] = frame.view.pawns.map(({ points }) => points).sort((a, b) => b - a);
    return first === second ? t('journey-over-tied') : t('journey-over');
  }
  if (decision === 'chance' || frame.toMove === null) return t('drawing');
  if (isDeciding(frame)) return t(`task-${specialTask(frame) ?? decision}`, addressee(frame));
  const doing = frame.view.stack?.kind ?? (activePawn(frame)?.neutral ? 'neutral' : decision);
  return t(`busy-${doing}`, { name: pawnName(frame.seats, frame.toMove) });
}

export function describeAction(action: string, frame: Frame, then: string[] = []): string {
  if (then.length) return [action, ...then].map((step) => describeAction(step, frame)).join(' · ');
  const [verb, [object]] = parse(action);
  const none = object === 'none';
  switch (verb) {
    case 'move':
      return t(activePawn(frame)?.neutral ? 'action-move-neutral' : 'action-move', {
        ...aboutPlace(frame.board, Number(object)),
        number: Number(object),
      });
    case 'buy': {
      const cards = basketOf(action).map((at) => nameOf(frame.view.shop[at] ?? String(at + 1)));
      return none ? t('action-buy-nothing') : t('action-buy', { cards });
    }
    case 'donate':
      return t('action-donate', { coins: coins(Number(object)) });
    case 'eat':
      return none ? t('action-eat-nothing') : t('action-eat', { dish: nameOf(object) });
    case 'traveler':
      return t('action-traveler', { traveler: nameOf(object) });
    case 'keep':
      return t('action-keep', aboutStranger(object));
    case 'paint':
      return t('action-paint', aboutView(object));
    case 'choose':
      return t.find(`action-choose-${object}`) ?? action;
    case 'use':
      return none ? t('action-use-none') : t('action-use', { amulet: nameOf(object) });
    case 'take':
      return none ? t('action-take-none') : t('action-buy', { cards: nameOf(object) });
    case 'accept':
      return t('action-accept');
    case 'refuse':
      return t('action-refuse');
    default:
      return action;
  }
}

/** What a move is for, and how it changes the points and the purse. */
function explanation(things: string[], scored: number, earned: number): string {
  const change = (amount: number, quantity: typeof coins) =>
    amount ? (amount > 0 ? '+' : '−') + quantity(Math.abs(amount)) : '';
  const parts = [list(things.map(nameOf)), change(scored, points), change(earned, coins)];
  const label = parts.filter(Boolean).join(' · ');
  return label && t('stated', { label });
}

const stepsOf = (action: string, frame: Frame, then: string[]) => [
  ...frame.view.options.filter((one) => one.action === action),
  ...(stopFor(frame, action)?.options.filter((one) => then.includes(one.action)) ?? []),
];

export const wasted = (action: string, frame: Frame, then: string[]) =>
  stepsOf(action, frame, then).some((one) => one.wasted) ? t('health-wasted') : null;

export function explainAction(action: string, frame: Frame, then: string[] = []): string {
  const { board, view } = frame;
  const [verb, [object]] = parse(action);
  const stop = stopFor(frame, action);
  const steps = stepsOf(action, frame, then);
  const sum = (of: 'points' | 'coins' | 'cost') => steps.reduce((all, one) => all + one[of], 0);
  const changes = (things: string[]) =>
    steps.length ? explanation(things, sum('points'), sum('coins') - sum('cost')) : '';
  if ((verb === 'take' || verb === 'use') && object !== 'none')
    return sentences(faceOf(frame, action, board.spaces[0]).effect, changes([]));
  if (verb === 'traveler') return sentences(powerEffect(board, object), changes([]));
  if (verb === 'buy' && object !== 'none')
    return changes(basketOf(action).map((at) => view.shop[at]));
  if (verb !== 'move') return changes([]);
  return sentences(
    changes(then.length ? [] : [kindOf(board.spaces[Number(object)])]),
    stop?.friendship && t('spends-friendship'),
  );
}
