// The language is one of the player's preferences, so their devices share it.
import { api } from '../../api/client';
import { languageFor } from '../../i18n/load';
import { current } from '../../i18n/locale';
import { settings } from '../device';
import { meetServer } from '../server';
import { player } from './me.svelte';

export const wantedLanguage = () => languageFor(settings.value.language);

/** Nothing changes until the server has answered, since a reload without it would lose the page. */
export async function chooseLanguage(language: string): Promise<void> {
  if (player.me) await api.patch('/api/me', { body: { preferences: { language } } });
  else await meetServer();
  settings.update((value) => (value.language = language));
  if (wantedLanguage() !== current.language) location.reload();
}
