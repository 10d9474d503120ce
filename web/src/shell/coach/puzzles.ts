import { api } from '../../api/client';
import { go } from '../router.svelte';

const REMEMBERED = 30;
/** So that skipping does not go round in a circle. */
const passed: string[] = [];

export const puzzlePath = (id: string) => `/p/${id}`;

export async function openNextPuzzle(game: string, leaving?: string): Promise<void> {
  if (leaving) passed.push(leaving);
  const after = passed.slice(-REMEMBERED);
  const { id } = await api.get('/api/puzzles/next', { params: { query: { game, after } } });
  go(puzzlePath(id));
}
