// A private link carries its codes in the fragment, which browsers never send to a server.
import { api, byId } from '../../api/client';
import { settings } from '../device';
import { complain } from '../notices.svelte';
import { changeSettings, ensurePlayer } from '../player/me.svelte';

/** The path of a link that hands this seat to whoever opens it. */
export async function transferPath(id: string, seat: number): Promise<string> {
  return `/t/${id}#claim=${(await api.post('/api/tables/{id}/transfer', { ...byId(id), body: { seat } })).code}`;
}

/** Takes up any codes in this page's address, and wipes them from it. */
export async function claimFromAddress(id: string): Promise<void> {
  const codes = new URLSearchParams(location.hash.slice(1)).getAll('claim');
  history.replaceState(null, '', location.pathname);
  for (const code of codes) {
    await claim(id, code).catch(complain);
  }
}

async function claim(id: string, code: string): Promise<void> {
  await ensurePlayer();
  const { seat } = await api.post('/api/tables/{id}/claim', { ...byId(id), body: { code } });
  if (seat === null || settings.value.name) return;
  const [table] = await api.get('/api/tables', { params: { query: { id: [id] } } });
  const { name, default_name } = table?.seats[seat] ?? {};
  if (name && !default_name) changeSettings({ name });
}
