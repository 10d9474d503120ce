import { ApiError, crews } from '../../api/http';
import type { Crew } from '../../api/types';
import { knownCrews, rememberCrew } from '../device';

/** The crews that this device has opened, newest first. */
export function crewsOf(game: string): { id: string; name: string }[] {
  return Object.entries(knownCrews.value)
    .filter(([, crew]) => crew.game === game && !crew.missing)
    .map(([id, { name }]) => ({ id, name }))
    .reverse();
}

/** Its id is the only way to a crew's book, so it is hidden and never erased. */
function markMissing(id: string): void {
  knownCrews.update((known) => known[id] && (known[id].missing = true));
}

/** Brings back those that the server has again, as after a start with the wrong data folder. */
export function seekMissingCrews(game: string): void {
  for (const [id, crew] of Object.entries(knownCrews.value)) {
    if (crew.game === game && crew.missing) openCrew(id).catch(() => {});
  }
}

/** Fetches a crew, and keeps this device's list true to what the server says. */
export async function openCrew(id: string): Promise<Crew> {
  try {
    const crew = await crews.get(id);
    rememberCrew(crew);
    return crew;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not_found') markMissing(id);
    throw error;
  }
}
