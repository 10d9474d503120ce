import type { Schemas } from '../../api/types';

export type Measure = 'chances' | 'scores';

const SETTLED = 0.03;
/** A chance chart that lies flat for more of the game than this gives way to the scores. */
const MOST_FLAT = 0.3;
const LEAST_RANGE = 2;

export const isSettled = (chance: number) => chance <= SETTLED || chance >= 1 - SETTLED;

export function usualMeasure(points: Schemas['ChancePoint'][], seat: number | null): Measure {
  const flat = points.filter(({ chances, bonus = 0 }) =>
    [bonus, ...(seat === null ? chances : [chances[seat]])].every(isSettled),
  );
  const scores = points.flatMap((point) => point.scores ?? []);
  const scoresMove = Math.max(...scores) - Math.min(...scores) >= LEAST_RANGE;
  return scoresMove && flat.length > MOST_FLAT * points.length ? 'scores' : 'chances';
}

/** Five round levels that take in all these scores. */
export function levelsFor(scores: number[]): number[] {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  for (let scale = 1; ; scale *= 10) {
    for (const gap of [scale, 2 * scale, 3 * scale, 5 * scale]) {
      const first = Math.floor(low / gap) * gap;
      if (first + 4 * gap >= high) return [0, 1, 2, 3, 4].map((level) => first + level * gap);
    }
  }
}
