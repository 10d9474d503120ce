import { api } from '../../api/client';
import { go } from '../router.svelte';

export const puzzlePath = (id: string) => `/p/${id}`;

export async function openNextPuzzle(game: string, after?: string): Promise<void> {
  const { id } = await api.get('/api/puzzles/next', { params: { query: { game, after } } });
  go(puzzlePath(id));
}
