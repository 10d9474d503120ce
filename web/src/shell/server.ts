// What the server offers. It is asked once, before any page shows.
import { api } from '../api/client';
import type { GameListing, ServerInfo } from '../api/types';
import { t } from '../i18n';

export const offered: ServerInfo = {
  version: '',
  games: [],
  bots: [],
  share_url: null,
  push_key: '',
};

export async function meetServer(): Promise<void> {
  Object.assign(offered, await api.get('/api/server'));
}

export function listingOf(game: string): GameListing {
  const listing = offered.games.find(({ name }) => name === game);
  if (!listing) throw new Error(t('error-unknown-game', { game }));
  return listing;
}

export function titleOf(game: string): string {
  return offered.games.find(({ name }) => name === game)?.title ?? game;
}

export function isLocalOnly(address: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(address).hostname);
}

/** A link for other devices, which cannot use the host's own `localhost`. */
export function shareLink(path: string): string {
  const base = (isLocalOnly(location.origin) && offered.share_url) || location.origin;
  return new URL(path, base).href;
}
