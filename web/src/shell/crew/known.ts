import { api, byId } from '../../api/client';
import type { Crew, Schemas } from '../../api/types';
import { t } from '../../i18n';
import { asPlayer, ensurePlayer, player } from '../player/me.svelte';

/** The one last played for comes first. */
export function crewsOf(game: string): Schemas['CrewListing'][] {
  return player.me?.crews.filter((crew) => crew.game === game) ?? [];
}

export function makeCrew(game: string, name: string): Promise<Crew> {
  return asPlayer(() => api.post('/api/crews', { body: { game, name } }));
}

/** The file goes as it is, so that the server says what is wrong with it. */
export function importCrew(file: string): Promise<Crew> {
  const body = file as unknown as Schemas['CrewFile'];
  return asPlayer(() => api.post('/api/crews/import', { body, bodySerializer: () => file }));
}

/** The id of the crew last played for. A player who has none is given one. */
export async function usualCrew(game: string): Promise<string> {
  // This asks the server, which knows of a crew whose making was never answered.
  await ensurePlayer();
  const crew = crewsOf(game)[0] ?? (await makeCrew(game, t('crew-default-name')));
  return crew.id;
}

/** Fetches a crew, and puts it in the player's list. */
export async function openCrew(id: string): Promise<Crew> {
  const crew = await api.get('/api/crews/{id}', byId(id));
  if (crewsOf(crew.game).some((known) => known.id === id)) return crew;
  return asPlayer(() => api.put('/api/me/crews/{id}', byId(id)).then(() => crew));
}

export async function lastCrew(game: string): Promise<Crew | undefined> {
  const [last] = crewsOf(game);
  return last && openCrew(last.id);
}
