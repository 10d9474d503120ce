// Puts the board's tracks onto the drawn geography.
import type { Point } from '../art/engraving';
import type { Board, Space, Track } from '../types';
import { ISLANDS, OCEAN, type Region, serpentine } from './geography';

export interface Leg {
  from: Point;
  to: Space;
  middle: Point;
  ocean: boolean;
}

export interface Survey {
  spaces: Record<string, Point>;
  camps: Record<string, Point>;
  /** Each round's goal, which hangs under the Beagle's space for that round. */
  goals: Point[];
  legs: Leg[];
}

const GOAL_LINE = 359;

function fits({ spaces }: Track, region: Region): boolean {
  return (
    spaces.length === region.spaces.length &&
    spaces.every(({ camp, number }) => !camp || number in region.camps)
  );
}

/** With other than three islands, they share the width of the chart equally. */
function boundsOf(index: number, islands: number): Region['bounds'] {
  if (islands <= ISLANDS.length) return ISLANDS[index].bounds;
  const [left, top, , bottom] = ISLANDS[0].bounds;
  const width = (ISLANDS[ISLANDS.length - 1].bounds[2] + 60 - left) / islands;
  return [left + width * index, top, left + width * (index + 1) - 60, bottom];
}

export function survey({ tracks, rounds }: Board): Survey {
  const result: Survey = { spaces: {}, camps: {}, goals: [], legs: [] };
  let printed = true;
  const islands = tracks.filter(({ ocean }) => !ocean).length;
  tracks.forEach((track, index) => {
    const region = track.ocean ? OCEAN : islands <= ISLANDS.length ? ISLANDS[index] : null;
    if (region && fits(track, region)) {
      for (const { id, number, camp } of track.spaces) {
        result.spaces[id] = region.spaces[number];
        if (camp) result.camps[id] = region.camps[number];
      }
      return;
    }
    printed = false;
    const cells = track.spaces.length + track.spaces.filter(({ camp }) => camp).length;
    const free = serpentine(cells, track.ocean ? OCEAN.bounds : boundsOf(index, islands)).reverse();
    for (const { id, camp } of track.spaces) {
      result.spaces[id] = free.pop() as Point;
      if (camp) result.camps[id] = free.pop() as Point;
    }
  });
  for (const { spaces, ocean } of tracks) {
    for (const space of spaces) {
      const from = result.spaces[space.id];
      for (const to of spaces.filter(({ id }) => space.next.includes(id))) {
        const [x, y] = result.spaces[to.id];
        result.legs.push({ from, to, middle: [(from[0] + x) / 2, (from[1] + y) / 2], ocean });
      }
    }
  }
  result.goals = Array.from({ length: rounds }, (_, index) => {
    const berth = tracks.flatMap(({ spaces }) => spaces).find(({ beagle }) => beagle === index + 1);
    const spread = ((index + 1) * 860) / rounds - 80;
    return [printed && berth ? result.spaces[berth.id][0] : spread, GOAL_LINE];
  });
  return result;
}

/** Where those of these places lie that are on the chart. */
export function pointsOf(places: string[], { spaces, camps, goals }: Survey): Point[] {
  return places.flatMap((place) => {
    const [kind, id] = place.split(':');
    const point = { space: spaces[id], camp: camps[id], goal: goals[Number(id) - 1] }[kind];
    return point ? [point] : [];
  });
}
