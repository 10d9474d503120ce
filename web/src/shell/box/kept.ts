// A game on the box, as this browser keeps it from the deal to the result.
import type { Schemas } from '../../api/types';
import type { OptionValue } from '../../games/contract';
import { Stored } from '../stored.svelte';

export type Entries = NonNullable<Schemas['FilledPad']['shared']>;

/** A member's `player`, or a guest's `name`. Someone `kept` has left the club since they played. */
interface Person {
  player: string | null;
  name: string;
  guest?: boolean;
  kept?: boolean;
}

export interface Pad {
  /** That of the result, so that sending it twice logs it once. */
  id: string;
  step: 'players' | 'deal' | 'pad';
  club: string | null;
  houseRules: string | null;
  people: Person[];
  options: Record<string, OptionValue>;
  /** With the set-up that it was dealt for. */
  deal: (Schemas['Deal'] & { setup: Schemas['BoxGame'] }) | null;
  shared: Entries;
  seats: Entries[];
  season?: string;
  fixture?: string;
  /** Set on a correction: which state of the result it starts from. */
  corrects?: number;
  /** Whether it has been logged, or its trophy put in the book. */
  done?: boolean;
  crew?: string;
}

/** By game, or by the fixture or result that a pad is for. */
export const pads = new Stored<Record<string, Pad>>('wayfare.pads.v1', {});
