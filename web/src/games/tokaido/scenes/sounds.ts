import { sound, type Sound } from '../../../ui/sound';
import type { Board, Event } from '../types';
import { gainsIn, itemOf } from './happenings';
import { STEP_MS } from './timing';

/** Frames that follow one another faster than this are not heard. */
const SOONEST_MS = 60;

/** The one sound for all that happens at a stop. */
function soundOf(board: Board, events: Event[]): Sound | undefined {
  const gains = gainsIn(board, events);
  const painting = gains.find(({ what }) => what === 'panorama');
  if (painting && painting.amount === board.panoramas[painting.items[0]]) return 'reward';
  if (gains.some(({ what }) => what === 'gift')) return 'bell';
  if (itemOf(gains, 'spring')) return 'water';
  if (gains.some(({ coins }) => coins)) return 'coins';
  if (gains.length || events.some(({ kind }) => kind === 'shop' || kind === 'dealt')) return 'card';
}

/** Plays a frame's footfalls and then its stop. The returned function drops what is still to come. */
export function playSounds(board: Board, events: Event[], steps: number): () => void {
  const sounds = [...Array<Sound>(steps).fill('step'), soundOf(board, events)];
  const timers = sounds.map(
    (name, at) => name && setTimeout(() => sound(name), SOONEST_MS + at * STEP_MS),
  );
  return () => timers.forEach((timer) => clearTimeout(timer));
}
