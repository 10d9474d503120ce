// Calls a player back to the table, in the ways that they have asked for.
import { settings } from '../device';
import { text } from '../text';
import { isSubscribed, wantsNotices } from './push';

const CHIME_HZ = [659, 880];
let audio: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => settings.value.sound && void (audio ??= new AudioContext()));
}

export function chime(): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  CHIME_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.13;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.6);
  });
}

/** A notice from here is for a device that the server's pushes cannot reach. */
export function callPlayer(table: string, title: string): void {
  if (settings.value.sound) chime();
  if (!wantsNotices() || isSubscribed() || document.hasFocus()) return;
  try {
    const note = new Notification(text.yourTurn, { body: title, tag: table });
    note.onclick = () => {
      focus();
      note.close();
    };
  } catch {
    // Phones notify only through a service worker.
    navigator.vibrate?.(200);
  }
}
