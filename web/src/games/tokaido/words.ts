// Turns frames, events and actions into the shell's sentences.
import type { SeatInfo } from '../contract';
import { activePawn, addressee, barFor, basketOf, isDeciding, parse, pawnName } from './table';
import { text } from './text';
import type { Board, Event, Frame } from './types';

export function prompt(frame: Frame): string {
  const { decision } = frame.view;
  if (decision === 'over') {
    const [first, second] = frame.view.pawns.map(({ points }) => points).sort((a, b) => b - a);
    return first === second ? text.overTied : text.over;
  }
  if (decision === 'chance' || frame.toMove === null) return text.drawing;
  const neutral = activePawn(frame)?.neutral;
  if (isDeciding(frame)) {
    const task = neutral ? 'neutral' : barFor(frame, 'accept') ? 'hadOffer' : decision;
    return text.yourTurn(task, addressee(frame));
  }
  const who = pawnName(frame.seats, frame.toMove);
  return neutral ? text.movingNeutral(who) : text.theirTurn(who, decision);
}

export function narrate(event: Event, board: Board, seats: SeatInfo[]): string | null {
  const who = seats[event.pawn]?.name ?? text.log.neutral;
  switch (event.kind) {
    case 'dealt':
      return null;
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
    case 'gained':
      return text.log.gained(who, event);
  }
}

export function describeAction(action: string, frame: Frame): string {
  const [verb, [object]] = parse(action);
  const { actions } = text;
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
    case 'accept':
    case 'refuse':
      return actions[verb];
    default:
      return action;
  }
}

export function explainAction(action: string, { board, view }: Frame): string {
  const [verb, [object]] = parse(action);
  const option = view.options.find((one) => one.action === action);
  const changes = (things: string[]) =>
    option ? text.explanation(things, option.points, option.coins - option.cost) : '';
  if (verb === 'traveler') return `${text.powers[board.travelers[object].power]} ${changes([])}`;
  if (verb === 'buy' && object !== 'none')
    return changes(basketOf(action).map((at) => view.shop[at]));
  if (verb !== 'move') return changes([]);
  const { panorama, stop } = board.spaces[Number(object)];
  return changes([panorama ?? stop]);
}
