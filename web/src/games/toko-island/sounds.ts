// What each happening sounds like, and when in its motion.
import { sound, type Sound } from '../../ui/sound';
import { FLIGHT_MS, FLIP_MS } from './pacing';
import type { Event } from './types';

/** A find is collected after `admireMs`. With no pace there is time for one sound only. */
export function playSounds(events: Event[], pace: number, admireMs: number): void {
  const has = (kind: Event['kind']) => events.some((event) => event.kind === kind);
  const turning = has('turned') ? FLIP_MS : 0;
  const collecting = Math.max(admireMs, has('found') ? turning + FLIP_MS : 0);
  // The most telling comes first.
  const cues: [Sound, due: boolean, atMs: number][] = [
    ['reward', has('found'), turning],
    ['miss', has('turned') && !has('found'), turning],
    ['coins', has('placed'), Math.max(admireMs + FLIGHT_MS, collecting + FLIP_MS)],
    ['card', has('card_drawn') || has('card_collected'), collecting],
    ['dig', has('turned'), 0],
  ];
  const due = cues.filter(([, isDue]) => isDue);
  for (const [name, , atMs] of pace ? due : due.slice(0, 1)) sound(name, pace && atMs);
}
