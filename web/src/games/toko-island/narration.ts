// Frames, events and actions in words.
import type { SeatInfo } from '../contract';
import { coach, log, moves, names, prompts } from './text';
import type { Board, Event, Frame, Reminder, Tool } from './types';

/** Holes are numbered within their zone, clockwise, as they lie on the island. */
export function holeName(id: string, board: Board): string {
  const recess = board.recesses.find((one) => one.id === id);
  if (!recess) return id;
  const ring = board.recesses.filter((one) => one.zone === recess.zone);
  return names.hole(recess.zone, ring.indexOf(recess) + 1);
}

export function prompt({ view, seats, toMove, seat, over }: Frame): string {
  if (over) return prompts.over;
  if (view.phase === 'deal') return prompts.dealing;
  const { name } = seats[view.seat];
  const { turn } = view;
  if (toMove === null || toMove !== seat) return prompts.theirs(name, turn?.zone ?? null);
  if (view.phase === 'serve') return prompts.serve(name);
  if (view.phase === 'place') return prompts.place(name);
  if (!turn) return prompts.tool(name);
  const tokens = view.recesses.flatMap((recess) => recess.tokens);
  if (tokens.some((token) => token.count_action)) return prompts.count(name);
  if (view.recesses.every((recess) => recess.barred)) return prompts.stop(name);
  return prompts.dig(name, turn.zone, turn.actions_left);
}

export function narrate(event: Event | Reminder, board: Board, seats: SeatInfo[]): string | null {
  const name = 'seat' in event ? seats[event.seat].name : '';
  switch (event.kind) {
    case 'tool_dealt':
      return null;
    case 'card_drawn':
      return log.cardDrawn(event.treasures, event.slot === 'extra');
    case 'tool_chosen':
      return log.toolChosen(name, event.tool, event.actions, event.zone, event.special);
    case 'turned':
      return log.turned(name, event.size, holeName(event.recess, board), event.face);
    case 'found':
      return log.found(name, event.size, event.treasure, event.counted);
    case 'placed':
      if (!event.space) return log.setAside(event.size, event.treasure);
      if (board.side === 'b') return log.placed(name, event.treasure, event.space, event.points);
      return board.goal.measure === 'points' ? log.scored(event.treasure, event.points) : null;
    case 'card_collected':
      if (event.reason === 'moved_on') return log.movedOn(name, event.total, board.goal.cards);
      return log.collected(event.total, board.goal.cards, event.reason === 'tools_out');
    case 'stopped':
      return log.stopped(name, event.put_back.length, event.tools_left);
    case 'ended':
      return log.ended[event.result];
    case 'reminder':
      return coach.reminder(event.size, event.treasure, event.matches);
  }
}

/** From the notation alone, since a review describes actions that the frame no longer offers. */
export function describeAction(action: string, { board, view }: Frame): string {
  const [verb, first, second, special] = action.split(' ');
  switch (verb) {
    case 'tool':
      return moves.tool(
        first as Tool,
        Number(second),
        special ? (view.special?.token ?? null) : null,
      );
    case 'turn':
      return moves.turn(holeName(first, board));
    case 'count':
      return moves.count(holeName(first, board));
    case 'serve':
      return moves.serve(first === 'extra');
    case 'place':
      return moves.place(Number(first), Number(second));
    case 'move-on':
      return moves.moveOn(first === 'extra');
    default:
      return verb === 'stop' ? moves.stop : action;
  }
}

export function explainAction(action: string, { board, view }: Frame): string {
  const [verb, first, second, special] = action.split(' ');
  if (verb === 'tool') {
    const token = special ? (view.special?.token ?? null) : null;
    const zone = (token && board.tool_zones[token]) ?? board.tool_zones[first];
    return coach.tool(Number(second), zone, token);
  }
  if (verb === 'turn' || verb === 'count') {
    const token = view.recesses
      .find(({ id }) => id === first)
      ?.tokens.find((one) => (verb === 'turn' ? !one.up : one.count_action === action));
    if (!token) return '';
    return coach.token(token, board.mission === 'kablik' ? board.kablik_points[token.size] : null);
  }
  const card = view.cards.find((one) => [one.serve_action, one.move_on_action].includes(action));
  if (card) {
    const wanted = card.treasures.filter((treasure) => !card.found.includes(treasure));
    return verb === 'serve' ? coach.serve(wanted) : coach.moveOn(wanted);
  }
  const placement = view.placements.find((one) => one.action === action);
  return placement ? coach.place(placement.points) : coach.stop(view.turn?.actions_left ?? 0);
}
