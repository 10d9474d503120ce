// Turns frames, events and actions into the shell's sentences.
import { sentenceCase } from '../../i18n/format';
import type { SeatInfo } from '../contract';
import { faceOf } from './choices/answers';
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
import { text } from './text';
import type { Board, Event, Frame } from './types';

/** Where the decision's usual words would not fit. */
function specialTask(frame: Frame) {
  const { board, view } = frame;
  const pawn = activePawn(frame);
  if (pawn?.neutral) return 'neutral';
  if (barFor(frame, 'accept')) return 'hadOffer';
  const bound = view.amulets_in_use.find((id) => id === 'hospitality' || id === 'devotion');
  if (bound) return bound;
  if (optionFor(frame, 'use fortune')) return 'fortune';
  if (view.decision === 'use') return view.options.length > 1 ? null : 'goOn';
  if (view.decision !== 'choose') return null;
  if (board.spaces[pawn?.space ?? board.start].stop === 'inn') return 'gamble';
  return view.second_option ? 'second' : null;
}

export function prompt(frame: Frame): string {
  const { decision } = frame.view;
  if (decision === 'over') {
    const [first, second] = frame.view.pawns.map(({ points }) => points).sort((a, b) => b - a);
    return first === second ? text.overTied : text.over;
  }
  if (decision === 'chance' || frame.toMove === null) return text.drawing;
  if (isDeciding(frame)) return text.yourTurn(specialTask(frame) ?? decision, addressee(frame));
  const who = pawnName(frame.seats, frame.toMove);
  if (frame.view.stack) return text.crossroads.looking(who, frame.view.stack.kind);
  return activePawn(frame)?.neutral ? text.movingNeutral(who) : text.theirTurn(who, decision);
}

export function narrate(event: Event, board: Board, seats: SeatInfo[]): string | null {
  const who = seats[event.pawn]?.name ?? text.log.neutral;
  switch (event.kind) {
    case 'dealt':
      return text.log.dealt[event.what]?.(who) ?? null;
    case 'lined_up':
      return text.log.linedUp(who, event.coins);
    case 'moved': {
      const sentence = event.pawn === event.seat ? text.log.moved : text.log.movedNeutral;
      return sentence(pawnName(seats, event.seat), text.place(board, event.space));
    }
    case 'shop':
      return text.log.shop(event.cards);
    case 'passed':
      return text.log.passed[event.what](who);
    case 'used':
      return text.log.used(who, event.amulet);
    case 'gained':
      return text.log.gained(who, event);
  }
}

function deedOf(action: string): string {
  const [verb, [object]] = parse(action);
  return text.crossroads.deed(verb, object);
}

export function describeAction(action: string, frame: Frame, then: string[] = []): string {
  const [verb, [object]] = parse(action);
  const { actions } = text;
  if (then.length) return text.crossroads.gesture(describeAction(action, frame), then.map(deedOf));
  switch (verb) {
    case 'move': {
      const sentence = activePawn(frame)?.neutral ? actions.moveNeutral : actions.move;
      return sentence(text.place(frame.board, Number(object)), Number(object));
    }
    case 'buy':
      if (object === 'none') return text.buyNone;
      return actions.buy(basketOf(action).map((at) => frame.view.shop[at] ?? String(at + 1)));
    case 'donate':
      return actions.donate(Number(object));
    case 'eat':
      return object === 'none' ? actions.eatNone : actions.eat(object);
    case 'traveler':
    case 'keep':
    case 'paint':
      return actions[verb](object);
    case 'choose':
    case 'use':
      return sentenceCase(deedOf(action));
    case 'take':
      return text.crossroads.take(object);
    case 'accept':
    case 'refuse':
      return actions[verb];
    default:
      return action;
  }
}

const stepsOf = (action: string, frame: Frame, then: string[]) => [
  ...frame.view.options.filter((one) => one.action === action),
  ...(stopFor(frame, action)?.options.filter((one) => then.includes(one.action)) ?? []),
];

export const wasted = (action: string, frame: Frame, then: string[]) =>
  stepsOf(action, frame, then).some((one) => one.wasted) ? text.crossroads.wasted : null;

export function explainAction(action: string, frame: Frame, then: string[] = []): string {
  const { board, view } = frame;
  const [verb, [object]] = parse(action);
  const stop = stopFor(frame, action);
  const steps = stepsOf(action, frame, then);
  const sum = (of: 'points' | 'coins' | 'cost') => steps.reduce((all, one) => all + one[of], 0);
  const changes = (things: string[]) =>
    steps.length ? text.explanation(things, sum('points'), sum('coins') - sum('cost')) : '';
  if ((verb === 'take' || verb === 'use') && object !== 'none')
    return `${faceOf(frame, action, board.spaces[0]).effect} ${changes([])}`;
  if (verb === 'traveler') return `${text.powers[board.travelers[object].power]} ${changes([])}`;
  if (verb === 'buy' && object !== 'none')
    return changes(basketOf(action).map((at) => view.shop[at]));
  if (verb !== 'move') return changes([]);
  const spent = stop?.friendship ? ` ${text.crossroads.spendsFriendship}` : '';
  return changes(then.length ? [] : [kindOf(board.spaces[Number(object)])]) + spent;
}
