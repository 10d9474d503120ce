// What this browser remembers. There are no accounts, so its tokens are its only claim to a seat.
import { Stored } from './stored.svelte';

export interface TableKeys {
  host?: string;
  /** Tokens by seat. */
  seats: Record<string, string>;
  /** Tokens that the server last turned down. They are kept, since it may have had other data. */
  refused?: string[];
  /** The ids of the tips that have been read; absent unless the game is guided. */
  tips?: string[];
  visited?: boolean;
  /** Whether the keys have been copied to this table's rematch. */
  followed?: boolean;
}

export interface KnownCrew {
  game: string;
  name: string;
  /** The server did not have it when last asked. */
  missing?: boolean;
}

export interface SeatPlan {
  kind: 'here' | 'friend' | 'bot';
  name: string;
  bot: string;
}

export interface Settings {
  name: string;
  sound: boolean;
  notify: boolean;
  /** Multiplies how long each move stays up. */
  pace: number;
  /** The seats of the last table set up, by game. */
  plans: Record<string, SeatPlan[]>;
}

export const keyring = new Stored<Record<string, TableKeys>>('wayfare.tables.v1', {});
export const knownCrews = new Stored<Record<string, KnownCrew>>('wayfare.crews.v1', {});
export const settings = new Stored<Settings>('wayfare.settings.v1', {
  name: '',
  sound: false,
  notify: false,
  pace: 1,
  plans: {},
});

/** With only the tokens that work, as far as is known. */
export function keysOf(table: string): TableKeys {
  const keys = keyring.value[table] ?? { seats: {} };
  const works = (token?: string) => token !== undefined && !keys.refused?.includes(token);
  return {
    ...keys,
    host: works(keys.host) ? keys.host : undefined,
    seats: Object.fromEntries(Object.entries(keys.seats).filter(([, token]) => works(token))),
  };
}

/** Every token that this browser has for a table, with its seat, or null for the host's. */
export function tokensOf(table: string): { seat: number | null; token: string }[] {
  const { host, seats } = keyring.value[table] ?? { seats: {} };
  const ofSeats = Object.entries(seats).map(([seat, token]) => ({ seat: Number(seat), token }));
  return host ? [...ofSeats, { seat: null, token: host }] : ofSeats;
}

export function updateKeys(table: string, change: (keys: TableKeys) => void): void {
  keyring.update((tables) => change((tables[table] ??= { seats: {} })));
}

/** Keeps a seat's token, or with a null seat the host's. */
export function keepToken(table: string, seat: number | null, token: string): void {
  updateKeys(table, (keys) => {
    if (seat === null) keys.host = token;
    else keys.seats[seat] = token;
  });
}

export function forgetTable(table: string): void {
  keyring.update((tables) => delete tables[table]);
}

/** The same tokens hold the same seats at a rematch. Says whether there were any to copy. */
export function followRematch(table: string, next: string): boolean {
  const keys = keyring.value[table];
  if (!keys || keys.followed) return false;
  keyring.update((tables) => {
    tables[next] ??= { host: keys.host, seats: keys.seats, refused: keys.refused };
    tables[table] = { ...keys, followed: true };
  });
  return true;
}

export function rememberCrew({ id, game, name }: { id: string; game: string; name: string }): void {
  knownCrews.update((crews) => (crews[id] = { game, name }));
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.update((value) => Object.assign(value, changes));
}
