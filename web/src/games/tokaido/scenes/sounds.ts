import { sound, type Sound } from '../../../ui/sound';
import type { Board, Event } from '../types';
import { gainOf, rollIn, scenesIn, type Scene } from './happenings';
import { STEP_MS } from './timing';

/** Frames that follow one another faster than this are not heard. */
const SOONEST_MS = 60;

/** The one sound for all that happens in a scene. */
export function soundOf(scene: Scene): Sound | undefined {
  if (scene.finished || gainOf(scene, 'legend')) return 'reward';
  if (rollIn(scene) !== undefined) return 'die';
  if (scene.amulet || gainOf(scene, 'cherry')) return 'chime';
  if (gainOf(scene, 'gift', 'devotion') || scene.bonus?.what === 'gift') return 'bell';
  if (gainOf(scene, 'spring', 'bathhouse')) return 'water';
  if (scene.bonus || scene.gains.some(({ coins }) => coins)) return 'coins';
  if (scene.gains.length || scene.shop) return 'card';
}

/**
 * Plays a frame's footfalls and then its first scene; the stage sounds any later one as it shows it.
 * The returned function drops what is still to come.
 */
export function playSounds(board: Board, events: Event[], steps: number): () => void {
  const [first] = scenesIn(board, events);
  const dealt = events.some(({ kind }) => kind === 'dealt') ? 'card' : undefined;
  const sounds = [...Array<Sound>(steps).fill('step'), (first && soundOf(first)) ?? dealt];
  const timers = sounds.map(
    (name, at) => name && setTimeout(() => sound(name), SOONEST_MS + at * STEP_MS),
  );
  return () => timers.forEach((timer) => clearTimeout(timer));
}
