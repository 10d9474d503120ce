// What a move sounds like: its own noise, and then at most one more for what it brought.
import { duration } from '../../../ui/motion';
import { sound, type Sound } from '../../../ui/sound';
import type { Frame, GameEvent } from '../types';

type Cue = [sound: Sound, delayMs: number];

/** Pieces are in the air for this long. */
const LANDING_MS = 400;
const MOST_FOOTFALLS = 4;

function deed(event: GameEvent, ocean: (track: string) => boolean): Cue[] | undefined {
  switch (event.kind) {
    case 'placed':
    case 'seal_taken':
    case 'unlocked':
      return [['stamp', LANDING_MS]];
    case 'stamp_sent':
      return [['stamp', LANDING_MS / 2]];
    case 'moved': {
      if (ocean(event.track)) return [['water', 0]];
      const steps = Math.min(event.path.length, MOST_FOOTFALLS);
      return Array.from({ length: steps }, (_, step) => ['step', ((step + 1) * 450) / steps]);
    }
    case 'tent_pitched':
      return [['dig', LANDING_MS / 2]];
    case 'alfred_advanced':
      return [['step', 0]];
    case 'alfred_reshuffled':
    case 'alfred_drew':
    case 'alfred_discarded':
    case 'crew_kept':
    case 'pair_taken':
    case 'objective_taken':
      return [['card', 0]];
  }
}

/** The most notable first. */
const OUTCOMES: [Sound, (event: GameEvent) => boolean][] = [
  ['bell', ({ kind }) => kind === 'goal_scored'],
  [
    'reward',
    ({ kind }) =>
      ['researched', 'objective_claimed', 'objective_waived', 'crew_claimed'].includes(kind),
  ],
  ['coins', (event) => event.kind === 'gained' && event.effect.kind === 'coins'],
  ['reward', ({ kind }) => kind === 'delivered' || kind === 'delivery_repeated'],
  ['coins', (event) => 'coins' in event && event.coins > 0],
  ['coins', (event) => event.kind === 'placed' && event.penalty > 0],
];

export function playSounds({ events, board }: Frame, pace: number): void {
  // The shell plays the end.
  if (events.some(({ kind }) => kind === 'game_over')) return;
  const ocean = (id: string) => board.tracks.some((track) => track.id === id && track.ocean);
  const cues = events.map((event) => deed(event, ocean)).find(Boolean) ?? [];
  const [outcome] = OUTCOMES.find(([, happened]) => events.some(happened)) ?? [];
  if (outcome) cues.push([outcome, cues.length ? LANDING_MS + 180 : 0]);
  // With nothing in motion to keep time with, one sound says it.
  if (!pace || !duration(1)) cues.slice(-1).forEach(([name]) => sound(name));
  else for (const [name, delayMs] of cues) sound(name, delayMs);
}
