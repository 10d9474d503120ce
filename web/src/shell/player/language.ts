// The language is one of the player's preferences, so their devices share it.
import { languageFor } from '../../i18n/load';
import { current } from '../../i18n/locale';
import { settings } from '../device';
import { changeSettings, settingsSaved } from './me.svelte';

export const wantedLanguage = () => languageFor(settings.value.language);

export async function chooseLanguage(language: string): Promise<void> {
  changeSettings({ language });
  await settingsSaved();
  if (wantedLanguage() !== current.language) location.reload();
}
