// Calls a player back to the table, in the ways that they have asked for.
import { t } from '../../i18n';
import { ring, wake } from '../../ui/sound';
import { settings } from '../device';
import { isSubscribed, wantsNotices } from './push';

for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => (settings.value.sound || !settings.value.muted) && void wake());
}

/** A notice from here is for a device that the server's pushes cannot reach. */
export function callPlayer(table: string, title: string): void {
  if (settings.value.sound) ring('turn');
  if (!wantsNotices() || isSubscribed() || document.hasFocus()) return;
  try {
    const note = new Notification(t('your-turn'), { body: title, tag: table });
    note.onclick = () => {
      focus();
      note.close();
    };
  } catch {
    // Phones notify only through a service worker.
    navigator.vibrate?.(200);
  }
}
