// What this browser remembers. Seats and crews are the player's, and the server keeps those.
import type { Schemas } from '../api/types';
import { AUTOMATIC } from '../i18n/load';
import { Stored } from './stored.svelte';

export type SeatPlan = Schemas['SeatPlan'];

/** Which players an older Wayfare's token or crew has been offered to, and given to. */
export interface Adoptable {
  offeredTo?: string;
  owner?: string;
}

export interface TableNotes extends Adoptable {
  /** The ids of the tips that have been read; absent unless the game is guided. */
  tips?: string[];
  visited?: boolean;
  /** Tokens from before there were players: the host's, and those of seats by their number. */
  host?: string;
  seats?: Record<string, string>;
}

export interface Settings extends Required<Schemas['Preferences']> {
  name: string;
  notify: boolean;
  muted: boolean;
}

export const tableNotes = new Stored<Record<string, TableNotes>>('wayfare.tables.v1', {});
/** By id, from before there were players. */
export const oldCrews = new Stored<Record<string, Adoptable>>('wayfare.crews.v1', {});
/** A copy of the player's, for before there is one. `notify` and `muted` are this device's. */
export const settings = new Stored<Settings>('wayfare.settings.v1', {
  name: '',
  sound: false,
  notify: false,
  muted: false,
  pace: 1,
  language: AUTOMATIC,
  plans: {},
});

export function notesOn(table: string): TableNotes {
  return tableNotes.value[table] ?? {};
}

export function updateNotes(table: string, change: (notes: TableNotes) => void): void {
  tableNotes.update((tables) => change((tables[table] ??= {})));
}
