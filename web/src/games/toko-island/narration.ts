// Frames, events and actions in words.
import { capital } from '../../i18n/format';
import type { SeatInfo } from '../contract';
import { t } from './messages';
import { anyOf, holeOf, pieceName } from './names';
import type { Board, Event, Frame, Reminder, Token } from './types';

const sentences = (...some: (string | false | null)[]) => some.filter(Boolean).join(' ');

export function prompt({ view, seats, toMove, seat, over }: Frame): string {
  if (over) return t('prompt-over');
  if (view.phase === 'deal') return t('prompt-dealing');
  const { name } = seats[view.seat];
  const { turn } = view;
  if (toMove === null || toMove !== seat) {
    return turn ? t('prompt-digging', { name, zone: turn.zone }) : t('prompt-picking', { name });
  }
  if (view.phase === 'serve') return t('prompt-serve', { name });
  if (view.phase === 'place') return t('prompt-place', { name });
  if (!turn) return t('prompt-tool', { name });
  const tokens = view.recesses.flatMap((recess) => recess.tokens);
  if (tokens.some((token) => token.count_action)) return t('prompt-count', { name });
  if (view.recesses.every((recess) => recess.barred)) return t('prompt-stop', { name });
  return t('prompt-dig', { name, zone: turn.zone, left: turn.actions_left });
}

export function narrate(event: Event | Reminder, board: Board, seats: SeatInfo[]): string | null {
  const name = 'seat' in event ? seats[event.seat].name : '';
  switch (event.kind) {
    case 'tool_dealt':
      return null;
    case 'card_drawn':
      return t('log-card', { extra: event.slot === 'extra', treasures: anyOf(event.treasures) });
    case 'tool_chosen':
      return sentences(
        t('log-tool', { name, tool: event.tool }),
        event.special && t('log-special', { token: event.special }),
        t(`log-digs-${event.zone}`, { digs: event.actions }),
      );
    case 'turned': {
      const { zone, number } = holeOf(event.recess, board);
      return event.face
        ? t('log-turned', { name, zone, number, piece: pieceName(event.size, event.face) })
        : t(`log-hidden-${zone}`, { name, number, size: event.size });
    }
    case 'found': {
      const piece = pieceName(event.size, event.treasure);
      return event.counted ? t('log-counted', { name, piece }) : t('log-match', { piece });
    }
    case 'placed':
      return narratePlacing(event, board, name);
    case 'card_collected': {
      const tally = { total: event.total, cards: board.goal.cards };
      return sentences(
        event.reason === 'moved_on' && t('log-moved-on', { name }),
        t(event.reason === 'tools_out' ? 'log-unfinished' : 'log-collected', tally),
      );
    }
    case 'stopped':
      return sentences(
        t('log-stopped', { name, tokens: event.put_back.length }),
        event.tools_left > 0 && t('log-tools-left', { tools: event.tools_left }),
      );
    case 'ended':
      return t(`log-ended-${event.result}`);
    case 'reminder': {
      const piece = capital(pieceName(event.size, event.treasure));
      return t('reminder', { piece, matches: event.matches });
    }
  }
}

function narratePlacing(event: Event & { kind: 'placed' }, board: Board, name: string) {
  const { space, size, treasure, points } = event;
  if (!space) return sentences(t('log-no-space', { size }), t('log-set-aside', { treasure }));
  if (board.side === 'b') {
    return sentences(
      t('log-placed', { name, treasure, row: space.row, column: space.column }),
      points > 0 && t('log-line-scored', { points }),
    );
  }
  if (board.goal.measure !== 'points') return null;
  return t('log-scored', { treasure, points: t('points', { count: points }) });
}

/** From the notation alone, since a review describes actions that the frame no longer offers. */
export function describeAction(action: string, { board, view }: Frame): string {
  const [verb, first, second, special] = action.split(' ');
  switch (verb) {
    case 'tool': {
      const taken = { tool: first, digs: Number(second) };
      return special && view.special
        ? t('move-tool-special', { ...taken, special: t(`special-name-${view.special.token}`) })
        : t('move-tool', taken);
    }
    case 'turn':
      return t('move-dig', holeOf(first, board));
    case 'count':
      return t('move-count', holeOf(first, board));
    case 'serve':
      return t('move-serve', { extra: first === 'extra' });
    case 'place':
      return t('move-place', { row: Number(first), column: Number(second) });
    case 'move-on':
      return t('move-on', { extra: first === 'extra' });
    default:
      return verb === 'stop' ? t('move-stop') : action;
  }
}

export function explainAction(action: string, { board, view }: Frame): string {
  const [verb, first, second, special] = action.split(' ');
  if (verb === 'tool') {
    const token = special ? (view.special?.token ?? null) : null;
    const zone = (token && board.tool_zones[token]) ?? board.tool_zones[first];
    return sentences(
      t(`explain-tool-${zone}`, { digs: Number(second) }),
      token && t(`special-effect-${token}`),
    );
  }
  if (verb === 'turn' || verb === 'count') {
    const token = view.recesses
      .find(({ id }) => id === first)
      ?.tokens.find((one) => (verb === 'turn' ? !one.up : one.count_action === action));
    return token ? explainToken(token, board) : '';
  }
  const card = view.cards.find((one) => [one.serve_action, one.move_on_action].includes(action));
  if (card) {
    const treasures = anyOf(card.treasures.filter((treasure) => !card.found.includes(treasure)));
    return t(verb === 'serve' ? 'explain-serve' : 'explain-move-on', { treasures });
  }
  const placement = view.placements.find((one) => one.action === action);
  if (placement) return t('explain-place', { points: placement.points });
  return t('explain-stop', { unused: view.turn?.actions_left ?? 0 });
}

function explainToken({ size, face, matches }: Token, board: Board): string {
  return sentences(
    face ? t('explain-seen', { piece: pieceName(size, face) }) : t('explain-unseen', { size }),
    board.mission === 'kablik' && t('explain-worth', { points: board.kablik_points[size] }),
    matches && t('explain-match'),
  );
}
