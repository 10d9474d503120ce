// What happens once, before any page shows.
import { hooks } from '../api/delivery';
import { t } from '../i18n';
import { useLanguage } from '../i18n/load';
import { current } from '../i18n/locale';
import { openDialogs } from '../ui/dialogs.svelte';
import { complain, showWaiting } from './notices.svelte';
import { adoptOldSeats } from './player/adoption';
import { wantedLanguage } from './player/language';
import { refreshPlayer } from './player/me.svelte';
import { startWorker } from './player/push';
import { meetServer } from './server';

const RELOAD_CHECK_MS = 1000;

let reloading = false;

/** Waits for any dialog or half-written line, which a reload would lose. */
function reloadWhenIdle(): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>('input.field:not([readonly])')];
  const busy = openDialogs.size || fields.some((field) => field.value && field.matches(':focus'));
  if (busy) setTimeout(reloadWhenIdle, RELOAD_CHECK_MS);
  else location.reload();
}

function reloadSoon(): void {
  if (!reloading) setTimeout(reloadWhenIdle, RELOAD_CHECK_MS);
  reloading = true;
}

/** For a choice that was made in another tab, or on another device. */
export function followLanguage(): void {
  if (wantedLanguage() !== current.language) reloadSoon();
}

export async function start(): Promise<void> {
  hooks.retrying = (change) => showWaiting(t('error-retrying'), change);
  hooks.outdated = reloadSoon;
  await Promise.all([meetServer(), refreshPlayer()]);
  // The player may have chosen it on another device.
  if (wantedLanguage() !== current.language) {
    await useLanguage(wantedLanguage()).catch((cause) => {
      throw new Error(t('error-unreachable'), { cause });
    });
  }
  startWorker(current.language);
  await adoptOldSeats().catch(complain);
  // Another device or tab may have changed the player meanwhile.
  const refresh = () => document.hidden || void refreshPlayer().catch(() => {});
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', refresh);
}
