// What happens once, before any page shows.
import { hooks } from '../api/delivery';
import { openDialogs } from '../ui/dialogs.svelte';
import { complain, showWaiting } from './notices.svelte';
import { adoptOldSeats } from './player/adoption';
import { refreshPlayer } from './player/me.svelte';
import { meetServer } from './server';
import { text } from './text';

const RELOAD_CHECK_MS = 1000;

let reloading = false;

/** Waits for any dialog or half-written line, which a reload would lose. */
function reloadWhenIdle(): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>('input.field:not([readonly])')];
  const busy = openDialogs.size || fields.some((field) => field.value && field.matches(':focus'));
  if (busy) setTimeout(reloadWhenIdle, RELOAD_CHECK_MS);
  else location.reload();
}

export async function start(): Promise<void> {
  hooks.retrying = (change) => showWaiting(text.errors.retrying, change);
  hooks.outdated = () => {
    if (!reloading) setTimeout(reloadWhenIdle, RELOAD_CHECK_MS);
    reloading = true;
  };
  await Promise.all([meetServer(), refreshPlayer()]);
  await adoptOldSeats().catch(complain);
  // Another device or tab may have changed the player meanwhile.
  const refresh = () => document.hidden || void refreshPlayer().catch(() => {});
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', refresh);
}
