// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../../api/types';
import type { CoachWords } from '../../contract';
import { t } from '../messages';
import { specimenName } from './names';

export const coachWords: CoachWords<Schemas['DarwinReason'], Schemas['DarwinHabit']> = {
  reasons: {
    crew: () => t('reason-crew'),
    objective: () => t('reason-objective'),
    deliver: ({ subject }) => t('reason-deliver', { specimen: specimenName(subject) }),
    beagle: () => t('reason-beagle'),
    goal: ({ amount }) => t('reason-goal', { points: amount }),
    land: () => t('reason-land'),
    tent: () => t('reason-tent'),
    research: ({ subject }) => t('reason-research', { specimen: specimenName(subject) }),
    stack: () => t('reason-stack'),
    envelope: ({ amount }) => t('reason-envelope', { envelope: amount }),
    unlock: () => t('reason-unlock'),
    seal: ({ subject }) => t('reason-seal', { colour: subject }),
    new_objective: () => t('reason-new-objective'),
    turn_order: () => t('reason-turn-order'),
    points: ({ amount }) => t('reason-points', { points: amount }),
    coins: ({ amount }) => t('reason-coins', { coins: amount }),
    save: () => t('reason-save'),
  },
  habits: {
    paid_penalty: t('habit-paid-penalty'),
    spent_knowledge: t('habit-spent-knowledge'),
    wrong_worker: t('habit-wrong-worker'),
    passed_exploration: t('habit-passed-exploration'),
    passed_navigation: t('habit-passed-navigation'),
    passed_correspondence: t('habit-passed-correspondence'),
    passed_academy: t('habit-passed-academy'),
    passed_special: t('habit-passed-special'),
    passed_unlocking: t('habit-passed-unlocking'),
    passed_museum: t('habit-passed-museum'),
    passed_objective: t('habit-passed-objective'),
    passed_turn_order: t('habit-passed-turn-order'),
    late_claim: t('habit-late-claim'),
    declined: t('habit-declined'),
    overpaid: t('habit-overpaid'),
    wrong_stop: t('habit-wrong-stop'),
    wrong_seal: t('habit-wrong-seal'),
    wrong_stamp: t('habit-wrong-stamp'),
    wrong_lens: t('habit-wrong-lens'),
    wrong_specimen: t('habit-wrong-specimen'),
    wrong_objective: t('habit-wrong-objective'),
  },
};
