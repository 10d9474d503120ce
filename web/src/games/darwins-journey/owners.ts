// Whose pieces are on the table. Alfred is no seat, but his pieces have the number after the last.
import { seatColor, seatShape } from '../../ui/seats';
import type { Board, Player, View } from './types';

/** Slate, and a cog. */
const ALFREDS = {
  color: '#3a4750',
  shape:
    'M-2.4-10h4.8l.9 3.6 1.2.7 3.5-1 2.4 4.2-2.6 1.9v1.2l2.6 1.9-2.4 4.2-3.5-1-1.2.7-.9 3.6h-4.8l-.9-3.6-1.2-.7-3.5 1-2.4-4.2 2.6-1.9v-1.2l-2.6-1.9 2.4-4.2 3.5 1 1.2-.7zM0-3a3 3 0 0 0 0 6 3 3 0 0 0 0-6z',
};

export const isAlfred = (seat: number, board: Board) =>
  Boolean(board.alfred) && seat === board.players;

export const ownersOf = ({ players, alfred }: View): Player[] =>
  alfred ? [...players, alfred] : players;

export const lookOf = (seat: number, board: Board) =>
  isAlfred(seat, board) ? ALFREDS : { color: seatColor(seat), shape: seatShape(seat) };
