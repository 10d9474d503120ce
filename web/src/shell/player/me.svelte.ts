// The player whose device this is. There is none until something needs one.
import { api, byId } from '../../api/client';
import { except } from '../../api/errors';
import type { Me, OwnTable } from '../../api/types';
import { t } from '../../i18n';
import { pads } from '../box/kept';
import { oldCrews, settings, tableNotes, type Settings } from '../device';
import { STORED_UNNAMED } from '../names';
import { announce, complain } from '../notices.svelte';

let me = $state.raw<Me | null>(null);
/** Counts changes, so that an answer which was on its way cannot undo one. */
let changes = 0;
let saving: Promise<unknown> = Promise.resolve();
let ensuring: Promise<Me> | null = null;

export const player = {
  get me() {
    return me;
  },
};

export async function refreshPlayer(): Promise<Me | null> {
  await saving;
  const before = changes;
  const found = await api.get('/api/me').catch(except('bad_token'));
  if (before !== changes) return refreshPlayer();
  if (me && !found) announce(t('player-signed-out'));
  if (found) {
    const name = found.name === STORED_UNNAMED ? '' : found.name;
    settings.update((value) => Object.assign(value, found.preferences, { name }));
  }
  return (me = found);
}

/** Null if the table is not in the player's list. */
export function ownTable(id: string): Promise<OwnTable | null> {
  return api.get('/api/me/tables/{id}', byId(id)).catch(except('not_found', 'bad_token'));
}

/** Asks the server each time: a seat taken by a device that was signed out would be nobody's. */
export function ensurePlayer(name = settings.value.name): Promise<Me> {
  ensuring ??= refreshPlayer()
    .then((found) => found ?? createPlayer(name.trim()))
    .finally(() => (ensuring = null));
  return ensuring;
}

/** Does something that changes the player's crews or clubs. */
export async function asPlayer<Answer>(
  work: () => Promise<Answer>,
  name?: string,
): Promise<Answer> {
  await ensurePlayer(name);
  const answer = await work();
  await refreshPlayer();
  return answer;
}

async function createPlayer(name: string): Promise<Me> {
  const { sound, pace, language, plans } = settings.value;
  await api.post('/api/players', { body: { name: name || STORED_UNNAMED } });
  const made = await refreshPlayer();
  if (!made) throw new Error(t('error-no-cookies'));
  changeSettings({ sound, pace, language, plans });
  return made;
}

export function changeSettings(wanted: Partial<Omit<Settings, 'notify' | 'muted'>>): void {
  const { name, ...preferences } = wanted;
  settings.update((value) => Object.assign(value, wanted));
  if (!me) return;
  changes++;
  if (name) me = { ...me, name };
  saving = saving
    .then(() => api.patch('/api/me', { body: { name: name || null, preferences } }))
    .catch(complain);
}

/** After a sign-out that was asked for here, so that the next person finds nothing of it. */
export function forgetPlayer(): void {
  const id = me?.id;
  changes++;
  me = null;
  for (const store of [tableNotes, oldCrews]) {
    store.update((entries) => {
      for (const [key, { owner }] of Object.entries(entries)) if (owner === id) delete entries[key];
    });
  }
  pads.update((kept) => {
    for (const key in kept) if (kept[key].club) delete kept[key];
  });
  settings.update((value) => Object.assign(value, { name: '', plans: {}, notify: false }));
}
