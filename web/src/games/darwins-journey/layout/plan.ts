// How the table's sections share a box of any size. `Desk.svelte` has each plan's grid.

export type Section = 'diaries' | 'supplies' | 'chart' | 'museum' | 'sheet' | 'board';

/** For each plan, the sections that take turns in one place. The rest are always in sight. */
export const TABBED = {
  /** A large window: everything, with the player's board along the foot. */
  full: [],
  /** A short laptop: everything, with the player's board beside the chart. */
  low: [],
  /** These two are `full` and `low` with less width, as beside the log. */
  square: ['board', 'museum', 'sheet'],
  small: ['board', 'supplies', 'museum', 'sheet'],
  tablet: ['diaries', 'supplies', 'museum', 'sheet', 'board'],
  phone: ['diaries', 'supplies', 'chart', 'museum', 'sheet', 'board'],
  sideways: ['diaries', 'supplies', 'chart', 'museum', 'sheet', 'board'],
} satisfies Record<string, Section[]>;

export type Plan = keyof typeof TABBED;

/** The height that a tip or a hint takes from the board. It must not change the plan. */
const STRIP = 100;

export function planFor(width: number, height: number, before: Plan | null): Plan {
  const reaches = (least: number, ...plans: (Plan | null)[]) =>
    height >= least - (plans.includes(before) ? STRIP : 0);
  if (width >= 900 && height >= 440) {
    const tall = reaches(740, 'full', 'square');
    if (width >= 1240) return tall ? 'full' : 'low';
    return tall ? 'square' : 'small';
  }
  if (width >= 640 && height < 440) return 'sideways';
  return width >= 600 && reaches(880, 'tablet') ? 'tablet' : 'phone';
}

/** A big screen enlarges the desk. Nothing shrinks it, so that targets keep their size. */
export function scaleFor(width: number, height: number): number {
  return Math.max(1, Math.min(width / 1440, height / 830));
}
