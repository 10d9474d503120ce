// Makes a pad, and the requests that are made from one.
import { api, byId } from '../../api/client';
import type { Club, GameListing, Schemas } from '../../api/types';
import { t } from '../../i18n';
import { settings } from '../device';
import { storedSeatName } from '../names';
import { player } from '../player/me.svelte';
import { defaultOptions, optionsFor } from '../setup/options';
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

/** A name that was typed becomes that member's, or else a guest's. */
export function moveToClub(pad: Pad, club: Club | null): void {
  if ((club?.id ?? null) === pad.club) return;
  const left = new Map(club?.members.map(({ name, player }) => [name.toLowerCase(), player]));
  pad.people = pad.people.map(({ name }) => {
    const key = name.trim().toLowerCase();
    const isOwn = key && name === settings.value.name;
    const member = left.get(key) ?? (club && isOwn ? player.me?.id : null) ?? null;
    left.delete(key);
    return { player: member, name, guest: !member && Boolean(key) };
  });
  Object.assign(pad, { club: club?.id ?? null, houseRules: null });
}

export const fetchClub = async (id: string | null) =>
  id ? api.get('/api/clubs/{id}', byId(id)) : null;

export function setupOf(listing: GameListing, pad: Pad): Schemas['BoxGame'] {
  const players = pad.people.length;
  const options = optionsFor(listing, players, pad.options);
  return { game: listing.name, players, options, house_rules: pad.houseRules };
}

export function filledOf(listing: GameListing, pad: Pad): Schemas['FilledPad'] {
  const seats = Array.from(pad.seats, (entries) => entries ?? {});
  return { ...setupOf(listing, pad), shared: pad.shared, seats };
}

export function peopleOf(pad: Pad): Schemas['BoxPerson'][] {
  return pad.people.map(({ player, name, kept }, seat) =>
    kept ? {} : player ? { player } : { guest: name.trim() || storedSeatName(seat) },
  );
}

export async function padOfResult(
  listing: GameListing,
  club: string,
  result: string,
): Promise<Pad> {
  const params = { path: { id: club, result } };
  const { pad, people, fixture, corrects } = await api.get('/api/clubs/{id}/results/{result}/pad', {
    params,
  });

  return {
    ...blankPad(listing),
    id: result,
    step: 'pad',
    club,
    houseRules: pad.house_rules ?? null,
    people: people.map(({ player, guest }, seat) => ({
      player: player ?? null,
      name: guest && guest !== storedSeatName(seat) ? guest : '',
      guest: Boolean(guest),
      kept: !player && !guest,
    })),
    options: { ...defaultOptions(listing), ...pad.options },
    shared: pad.shared ?? {},
    seats: pad.seats ?? [],
    fixture: fixture ?? undefined,
    corrects: corrects ?? undefined,
  };
}

/** The pad that was `kept` stays, unless its result has been deleted since. */
export async function padOfFixture(
  listing: GameListing,
  club: string,
  season: string,
  fixture: string,
  kept?: Pad,
): Promise<Pad> {
  if (kept && !kept.done) return kept;
  const params = { path: { id: club, season } };
  const found = await api.get('/api/clubs/{id}/seasons/{season}', { params });
  const match = found.fixtures.find(({ id }) => id === fixture);
  if (!match) throw new Error(t('box-no-fixture'));
  if (kept && match.status === 'played') return kept;
  return {
    ...blankPad(listing),
    club,
    season,
    fixture,
    houseRules: found.house_rules,
    people: match.seats
      .filter(({ absent }) => !absent)
      .map(({ player, name }) => ({ player, name })),
    options: { ...defaultOptions(listing), ...found.options },
  };
}
