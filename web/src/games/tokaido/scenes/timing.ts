// How long things take at the usual pace, in milliseconds.
import type { Event, Frame } from '../types';
import { isArrival, rollIn, type Scene } from './happenings';
import { stagedIn } from './staging';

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

/** How long a scene needs before another may replace it. */
export function needsMs(scene: Scene): number {
  if (scene.finished) return 2000;
  if (rollIn(scene) !== undefined) return 1700;
  if (scene.amulet || (scene.passed && scene.shop)) return 1500;
  if (scene.gains.length) return 1200;
  return isArrival(scene) ? 350 : 900;
}

export function holdMs(frame: Frame): number {
  const scenes = stagedIn(frame, frame.events).reduce((sum, scene) => sum + needsMs(scene), 0);
  // A stop's option may be shown while the pawn is still on its way there.
  const walking = stepsIn(frame.events) && frame.view.decision !== 'choose';
  return Math.max(scenes, walking ? 700 : 350);
}
