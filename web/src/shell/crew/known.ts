import { crews, my } from '../../api/http';
import type { Crew, Schemas } from '../../api/types';
import { ensurePlayer, player, refreshPlayer } from '../player/me.svelte';

/** The one last played for comes first. */
export function crewsOf(game: string): Schemas['CrewListing'][] {
  return player.me?.crews.filter((crew) => crew.game === game) ?? [];
}

/** Fetches a crew, and puts it in the player's list. */
export async function openCrew(id: string): Promise<Crew> {
  const crew = await crews.get(id);
  if (crewsOf(crew.game).some((known) => known.id === id)) return crew;
  return asPlayer(() => my.addCrew(id).then(() => crew));
}

/** Does something that changes the player's list of crews. */
export async function asPlayer<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  await ensurePlayer();
  const answer = await work();
  await refreshPlayer();
  return answer;
}
