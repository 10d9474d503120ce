// A mission's goal in words. It is measured in points, or in the tools that are left.
import { t } from './messages';
import type { Goal } from './types';

export const progressLabel = ({ measure }: Goal, count: number) =>
  t(measure === 'points' ? 'points' : 'tools-left', { count });

export function trophyNeeds(goal: Goal, shiny: boolean): string {
  const cards = t('cards', { count: goal.cards });
  const count = shiny ? goal.legendary : goal.trophy;
  if (!count) return t('needs-cards', { shiny, cards });
  return goal.measure === 'points'
    ? t('needs-points', { shiny, cards, points: t('points', { count }) })
    : t('needs-tools', { shiny, cards, tools: count });
}

export function shortfall({ measure, trophy: needed }: Goal, progress: number): string {
  const id = measure === 'points' ? 'short-of-points' : 'short-of-tools';
  return t(id, { needed, missing: needed - progress });
}
