// What people who share a device must keep from one another.
import { isDeciding } from './table';
import type { Frame, View } from './types';

const PRIVATE_DECISIONS: View['decision'][] = ['eat', 'keep', 'offer'];

/**
 * An amulet shows in its holder's choices, so each of their turns is private. Calligraphy does
 * not, and lies face down instead.
 */
export function isPrivate(frame: Frame): boolean {
  const { tiles, decision, stack, pawns } = frame.view;
  if (tiles.length || pawns.some(({ amulets }) => amulets?.length)) return true;
  if (!isDeciding(frame)) return false;
  return stack ? stack.kind !== 'legend' : PRIVATE_DECISIONS.includes(decision);
}

/** Whether the seat's own secret cards must lie face down, as others may be looking. */
export const isOverlooked = (frame: Frame) => frame.shared && !frame.over && !isPrivate(frame);
