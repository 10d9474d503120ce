// Small questions about a frame, asked all over the board.
import type { TargetOptions } from '../../ui/target';
import type { SeatInfo } from '../contract';
import { t } from './messages';
import type { Addressee, Controls, Frame, Space } from './types';

const NEUTRAL_COLOR = '#666c78';

export const pawnName = (seats: SeatInfo[], pawn: number) => seats[pawn]?.name ?? t('neutral-pawn');
export const pawnColor = (seats: SeatInfo[], pawn: number) => seats[pawn]?.color ?? NEUTRAL_COLOR;

/** A viewpoint goes by its panorama, and any other space by its stop. */
export const kindOf = (space: Space) => space.panorama ?? space.stop;

export const isDeciding = ({ view }: Frame) => view.options.length > 0;

export const addressee = ({ shared, seats, seat }: Frame): Addressee =>
  shared && seat !== null ? { named: true, name: seats[seat].name } : { named: false, name: '' };

export const activePawn = ({ view }: Frame) =>
  view.active === null ? null : view.pawns[view.active];

export const optionFor = ({ view }: Frame, action: string) =>
  view.options.find((option) => option.action === action);

export const barFor = ({ view }: Frame, action: string) =>
  view.barred.find((barred) => barred.action === action)?.reason;

export const stopFor = ({ view }: Frame, move: string) =>
  view.stops.find((stop) => stop.action === move);

/** An action's first word, and the rest. */
export function parse(action: string): [verb: string, objects: string[]] {
  const [verb, ...objects] = action.split(' ');
  return [verb, objects];
}

/** The shop positions, counted from 0, that a `buy` action takes. */
export const basketOf = (action: string) =>
  parse(action)[1].flatMap((position) => (position === 'none' ? [] : [Number(position) - 1]));

/** Makes a control take `action` if it is on offer, or say why it is not. */
export function offer(
  { frame, act }: Controls,
  action: string,
): Pick<TargetOptions, 'action' | 'run' | 'barred'> {
  const bar = barFor(frame, action);
  return {
    action,
    run: frame.actions.includes(action) && (() => act(action)),
    barred: bar ? t(`bar-${bar}`, addressee(frame)) : null,
  };
}
