// How long things stay in sight. Memory is the game, so nobody may miss a turned token.
import type { Event, Frame, View } from './types';

/** A treasure that matches shows beside its card for this long before both are collected. */
export const ADMIRE_MS = 800;
export const FLIGHT_MS = 450;
export const FLIP_MS = 300;
/** A token that does not match stays up for at least this long, whoever turned it. */
export const LOOK_MS = 1500;

export function holdMs({ events }: Frame): number {
  const kinds = new Set(events.map((event) => event.kind));
  if (kinds.has('found')) return (kinds.has('turned') ? ADMIRE_MS : 0) + FLIGHT_MS;
  return kinds.has('turned') ? LOOK_MS : FLIGHT_MS;
}

export function isFleeting({ view, events }: Frame): boolean {
  const faceUp = view.recesses.some(({ tokens }) => tokens.some((token) => token.up));
  return faceUp || events.some((event) => event.kind === 'turned');
}

/**
 * The engine turns a matching token and collects it in one step. This is the moment in between:
 * the table as it was `before`, with that token face up. Null if the events hold no such find.
 */
export function momentOfFinding(before: View, after: View, events: Event[]): View | null {
  const found = events.find((event) => event.kind === 'found');
  if (!found || found.counted || after.held || before.held || !before.turn) return null;
  const recesses = before.recesses.map((recess) => ({
    ...recess,
    tokens: recess.tokens.map((token) =>
      recess.id === found.recess && token.layer === found.layer
        ? { ...token, up: true, face: found.treasure, matches: true }
        : token,
    ),
  }));
  return { ...before, recesses, turn: after.turn ?? before.turn };
}
