// Gives the player the seats and crews that an older Wayfare kept in this browser.
// They stay here too, in case the server goes back to a backup from before that.
import { api, byId, slowly } from '../../api/client';
import { except } from '../../api/errors';
import type { Schemas } from '../../api/types';
import { oldCrews, tableNotes, type Adoptable, type TableNotes } from '../device';
import { complain } from '../notices.svelte';
import { ensurePlayer, player, refreshPlayer } from './me.svelte';

const BATCH = 50;
const RECHECKED = 5;

function tokensIn({ host, seats }: TableNotes): string[] {
  return [...Object.values(seats ?? {}), ...(host ? [host] : [])];
}

function batches(ids: string[]): string[][] {
  return Array.from({ length: Math.ceil(ids.length / BATCH) }, (_, n) =>
    ids.slice(n * BATCH, (n + 1) * BATCH),
  );
}

function idsWhere(wanted: (entry: Adoptable) => boolean) {
  return {
    tableIds: Object.entries(tableNotes.value).flatMap(([id, notes]) =>
      tokensIn(notes).length && wanted(notes) ? id : [],
    ),
    crewIds: Object.entries(oldCrews.value).flatMap(([id, crew]) => (wanted(crew) ? id : [])),
  };
}

/** A device that was signed out has dead tokens, and must not become a new player for those. */
async function holdsAnything(): Promise<boolean> {
  for (const batch of batches(idsWhere(() => true).tableIds)) {
    const summaries = await api.get('/api/tables', { params: { query: { id: batch } } });
    const found = summaries.map(({ id }) => id);
    if (found.some((id) => !tableNotes.value[id].offeredTo)) return true;
    for (const id of found.slice(0, RECHECKED)) {
      const view = api.get('/api/tables/{id}', {
        ...byId(id),
        headers: { Authorization: `Bearer ${tokensIn(tableNotes.value[id])[0]}` },
      });
      if (await view.catch(except('bad_token', 'not_found', 'damaged'))) return true;
    }
  }
  for (const id of idsWhere(({ owner }) => !owner).crewIds) {
    if (await api.get('/api/crews/{id}', byId(id)).catch(except('not_found'))) return true;
  }
  return false;
}

const adopt = (body: Schemas['Adoption']) => api.post('/api/me/adoptions', { body, ...slowly });

async function offer(to: string, wanted: (entry: Adoptable) => boolean): Promise<void> {
  const { tableIds, crewIds } = idsWhere(wanted);
  const mark = (ids: string[], taken: string[]) => (entries: Record<string, Adoptable>) => {
    for (const id of ids) {
      entries[id] = { ...entries[id], offeredTo: to, ...(taken.includes(id) && { owner: to }) };
    }
  };
  for (const ids of batches(tableIds)) {
    const held = ids.map((id) => [id, tokensIn(tableNotes.value[id])]);
    const adopted = await adopt({ tables: Object.fromEntries(held) });
    tableNotes.update(mark(ids, adopted.tables));
  }
  for (const ids of batches(crewIds))
    oldCrews.update(mark(ids, (await adopt({ crews: ids })).crews));
  if (crewIds.length) await refreshPlayer();
}

export async function adoptOldSeats(): Promise<void> {
  const me = player.me ?? ((await holdsAnything()) ? await ensurePlayer() : null);
  if (!me) return;
  // The server may have had other data when these were last offered. The page need not wait.
  offer(me.id, ({ offeredTo, owner }) => offeredTo === me.id && owner !== me.id).catch(complain);
  await offer(me.id, ({ offeredTo }) => offeredTo !== me.id);
}
