// Makes a pad, and the requests that are made from one.
import { api } from '../../api/client';
import type { GameListing, Schemas } from '../../api/types';
import { settings } from '../device';
import { player } from '../player/me.svelte';
import { defaultOptions, optionsFor } from '../setup/options';
import { text } from '../text';
import { boxText } from '../text/box';
import type { Pad } from './kept';

export function blankPad(listing: GameListing, from?: Pad): Pad {
  const nobody = (_: unknown, seat: number) => ({
    player: null,
    name: seat ? '' : settings.value.name,
  });
  return {
    id: crypto.getRandomValues(new Uint32Array(4)).join('-'),
    step: 'players',
    club: from?.club ?? null,
    houseRules: from?.houseRules ?? null,
    people: from?.people ?? Array.from({ length: listing.default_players }, nobody),
    options: from?.options ?? defaultOptions(listing),
    deal: null,
    shared: {},
    seats: [],
  };
}

/** Names that were typed stay, as guests. The player's own seat becomes theirs as a member. */
export function moveToClub(pad: Pad, club: string | null): void {
  if (club === pad.club) return;
  const own = Math.max(
    0,
    pad.people.findIndex(({ name }) => name === settings.value.name),
  );
  pad.people = pad.people.map(({ name }, seat) => ({
    player: club && seat === own ? (player.me?.id ?? null) : null,
    name,
    guest: Boolean(name),
  }));
  Object.assign(pad, { club, houseRules: null });
}

export function setupOf(listing: GameListing, pad: Pad): Schemas['BoxGame'] {
  const players = pad.people.length;
  const options = optionsFor(listing, players, pad.options);
  return { game: listing.name, players, options, house_rules: pad.houseRules };
}

export function filledOf(listing: GameListing, pad: Pad): Schemas['FilledPad'] {
  const seats = Array.from(pad.seats, (entries) => entries ?? {});
  return { ...setupOf(listing, pad), shared: pad.shared, seats };
}

export function peopleOf(pad: Pad, names: string[]): Schemas['BoxPerson'][] {
  return pad.people.map(({ player, kept }, seat) =>
    kept ? {} : player ? { player } : { guest: names[seat] },
  );
}

export async function padOfResult(
  listing: GameListing,
  club: string,
  result: string,
): Promise<Pad> {
  const params = { path: { id: club, result } };
  const { pad, people, fixture } = await api.get('/api/clubs/{id}/results/{result}/pad', {
    params,
  });
  const former = text.seats.byDefault({ kind: 'former_player', number: null });
  return {
    ...blankPad(listing),
    id: result,
    step: 'pad',
    club,
    houseRules: pad.house_rules ?? null,
    people: people.map(({ player, guest }) => ({
      player: player ?? null,
      name: guest ?? (player ? '' : former),
      guest: Boolean(guest),
      kept: !player && !guest,
    })),
    options: { ...defaultOptions(listing), ...pad.options },
    shared: pad.shared ?? {},
    seats: pad.seats ?? [],
    fixture: fixture ?? undefined,
    logged: true,
  };
}

export async function padOfFixture(
  listing: GameListing,
  club: string,
  season: string,
  fixture: string,
): Promise<Pad> {
  const params = { path: { id: club, season } };
  const found = await api.get('/api/clubs/{id}/seasons/{season}', { params });
  const seats = found.fixtures.find(({ id }) => id === fixture)?.seats;
  if (!seats) throw new Error(boxText.noFixture);
  return {
    ...blankPad(listing),
    club,
    season,
    fixture,
    houseRules: found.house_rules,
    people: seats.map(({ player, name }) => ({ player, name })),
    options: { ...defaultOptions(listing), ...found.options },
  };
}
