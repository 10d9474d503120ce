// How long things take at the usual pace, in milliseconds.
import type { Event, Frame } from '../types';
import { sceneIn } from './happenings';

export const STEP_MS = 160;
/** How long a scene stays if no later move replaces it. */
export const SCENE_MS = 2800;
export const UNVEILING_MS = 4200;

const FAR = 3;

/** The footfalls of this frame's walk, if it has one. */
export function stepsIn(events: Event[]): number {
  const move = events.find((event) => event.kind === 'moved');
  if (!move) return 0;
  return Math.abs(move.space - move.origin) < FAR ? 3 : 4;
}

export function holdMs(frame: Frame): number {
  const scene = sceneIn(frame, frame.events);
  if (scene?.finished) return 2000;
  if (scene?.gains.length) return 1200;
  return stepsIn(frame.events) ? 700 : 350;
}
