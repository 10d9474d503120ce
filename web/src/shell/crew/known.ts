import { crews, my } from '../../api/http';
import type { Crew, Schemas } from '../../api/types';
import { ensurePlayer, player, refreshPlayer } from '../player/me.svelte';
import { text } from '../text';

/** The one last played for comes first. */
export function crewsOf(game: string): Schemas['CrewListing'][] {
  return player.me?.crews.filter((crew) => crew.game === game) ?? [];
}

/** The id of the crew last played for. A player who has none is given one. */
export async function usualCrew(game: string): Promise<string> {
  // This asks the server, which knows of a crew whose making was never answered.
  await ensurePlayer();
  const crew =
    crewsOf(game)[0] ?? (await asPlayer(() => crews.create(game, text.crew.defaultName)));
  return crew.id;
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
