// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../../api/types';
import type { CoachWords } from '../../contract';
import { count, theSpecimen } from './names';

export const coachWords: CoachWords<Schemas['DarwinReason'], Schemas['DarwinHabit']> = {
  reasons: {
    crew: () => 'It lets you claim a crew card this turn.',
    objective: () => 'It lets you claim an objective this turn.',
    deliver: ({ subject }) => `It gets ${theSpecimen(subject)} into the museum.`,
    beagle: () => 'Your ship gains on the Beagle, so its goals cost you less.',
    goal: ({ amount }) => `It adds ${amount} VP to this round’s Beagle goal.`,
    land: () => 'It lets you land an explorer on a new island this turn.',
    tent: () => 'It gets you a campsite and its reward.',
    research: ({ subject }) => `It researches ${theSpecimen(subject)}.`,
    stack: () => 'It lets you empty a stack of stamps this turn, for the reward underneath.',
    envelope: ({ amount }) => `It puts you in front on envelope ${amount}.`,
    unlock: () => 'It opens a stronger action, which earns you a fee when a rival uses it.',
    seal: ({ subject }) => `It trains a worker with a ${subject} seal.`,
    new_objective: () => 'It gives you another objective to work towards.',
    turn_order: () => 'It moves you up next round’s turn order.',
    points: ({ amount }) => `It adds ${amount} VP to your final score at once.`,
    coins: ({ amount }) => `It brings in ${count(amount, 'coin')}.`,
    save: () => 'It saves you the price.',
  },
  habits: {
    paid_penalty: 'paid the penalty when a free spot was better',
    spent_knowledge: 'spent knowledge on a spot that was not worth it',
    wrong_worker: 'sent the wrong worker',
    passed_exploration: 'passed up exploring',
    passed_navigation: 'passed up sailing',
    passed_correspondence: 'passed up sending letters',
    passed_academy: 'passed up the academy',
    passed_special: 'overlooked a special action',
    passed_unlocking: 'passed up unlocking an action',
    passed_museum: 'passed up the museum',
    passed_objective: 'passed up a new objective',
    passed_turn_order: 'passed up the turn order',
    late_claim: 'put off a claim that was ready',
    declined: 'skipped something worth taking',
    overpaid: 'took something better skipped',
    wrong_stop: 'stopped on a weaker space',
    wrong_seal: 'took the wrong seal, or gave it to the wrong worker',
    wrong_stamp: 'sent the wrong stamp',
    wrong_lens: 'unlocked the weaker action',
    wrong_specimen: 'chose the weaker specimen',
    wrong_objective: 'chose the weaker objective or slot',
  },
};
