// A private link carries its codes in the fragment, which browsers never send to a server.
import { tables } from '../../api/http';
import { complain } from '../notices.svelte';
import { ensurePlayer } from '../player/me.svelte';

/** The path of a link that hands this seat to whoever opens it. */
export async function transferPath(id: string, seat: number): Promise<string> {
  return `/t/${id}#claim=${(await tables.transfer(id, seat)).code}`;
}

/** Takes up any codes in this page's address, and wipes them from it. */
export async function claimFromAddress(id: string): Promise<void> {
  const codes = new URLSearchParams(location.hash.slice(1)).getAll('claim');
  history.replaceState(null, '', location.pathname);
  for (const code of codes) {
    await ensurePlayer()
      .then(() => tables.claim(id, code))
      .catch(complain);
  }
}
