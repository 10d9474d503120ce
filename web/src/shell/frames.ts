// Turns what the server sends into what a game's folder is given.
import type { LogEntry, Perspective, Seat } from '../api/types';
import type { OptionValue, SeatInfo } from '../games/contract';
import type { AnyFrame, AnyGame } from '../games/registry';
import { t } from '../i18n';
import { seatColor } from '../ui/seats';
import { settings } from './device';
import { defaultName } from './names';

const DEFAULT_HOLD_MS = 350;

export function seatNames(seats: Seat[]): string[] {
  return seats.map(({ name, bot_name, default_name }) =>
    default_name ? defaultName(default_name) : (name ?? bot_name ?? t('seat-free')),
  );
}

export function seatInfos(seats: Seat[]): SeatInfo[] {
  return seatNames(seats).map((name, seat) => ({
    name,
    color: seatColor(seat),
    bot: seats[seat].bot,
  }));
}

interface Facts {
  options: Record<string, OptionValue>;
  seats: Seat[];
  to_move: number | null;
  over: boolean;
  /** The seats at this device. A replay has none. */
  held?: number[];
}

export function frameOf(board: unknown, facts: Facts, perspective: Perspective): AnyFrame {
  return {
    board,
    view: perspective.view,
    events: perspective.events,
    options: facts.options,
    seats: seatInfos(facts.seats),
    seat: perspective.seat,
    shared: (facts.held?.length ?? 0) > 1,
    toMove: facts.to_move,
    over: facts.over,
    actions: perspective.actions,
    plain:
      perspective.text === null
        ? undefined
        : { text: perspective.text, explanations: perspective.explanations },
  };
}

export function holdOf(game: AnyGame, frame: AnyFrame): number {
  return (game.holdMs?.(frame) ?? DEFAULT_HOLD_MS) * settings.value.pace;
}

type Happening = Omit<LogEntry, 'events'> & { events: unknown[] };

/** A log entry in words. */
export interface Passage {
  step: number;
  seat: number | null;
  sentences: string[];
}

export function narrate(
  game: AnyGame,
  { board, seats }: AnyFrame,
  entries: Happening[],
): Passage[] {
  return entries
    .map(({ step, seat, events }) => ({
      step,
      seat,
      sentences: events.flatMap((event) => game.narrate(event, board, seats) || []),
    }))
    .filter(({ sentences }) => sentences.length > 0);
}

/** The first of this player's seats that a bot is playing until they take it back. */
export function lentSeat({ held, seats }: { held: number[]; seats: Seat[] }): number | undefined {
  return held.find((seat) => seats[seat].bot && !seats[seat].resigned);
}
