// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../api/types';
import type { CoachWords } from '../contract';
import { t } from './messages';
import type { Zone } from './types';

export const coachWords: CoachWords<Schemas['TokoReason'], Schemas['TokoHabit']> = {
  reasons: {
    seen_match: ({ subject }) => t('reason-seen_match', { treasure: subject }),
    reaches_match: ({ subject }) => t('reason-reaches_match', { treasure: subject }),
    face_up_match: ({ subject }) => t('reason-face_up_match', { treasure: subject }),
    odds: ({ amount }) => t('reason-odds', { times: amount }),
    look: () => t('reason-look'),
    uncover: () => t('reason-uncover'),
    fresh_ground: ({ amount, subject }) => t(`reason-fresh-${subject as Zone}`, { tokens: amount }),
    bank_card: () => t('reason-bank_card'),
    line: ({ amount }) => t('reason-line', { points: amount }),
  },
  habits: {
    forgot_match: t('habit-forgot_match'),
    known_miss: t('habit-known_miss'),
    hasty_find: t('habit-hasty_find'),
    poor_odds: t('habit-poor_odds'),
    wrong_zone: t('habit-wrong_zone'),
    wrong_tool: t('habit-wrong_tool'),
    special_early: t('habit-special_early'),
    special_late: t('habit-special_late'),
    stopped_early: t('habit-stopped_early'),
    moved_on_early: t('habit-moved_on_early'),
    moved_on_late: t('habit-moved_on_late'),
    wrong_card: t('habit-wrong_card'),
    wrong_space: t('habit-wrong_space'),
  },
};
