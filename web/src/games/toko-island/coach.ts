// The coach's reasons, and the habits that it names.
import type { Schemas } from '../../api/types';
import type { CoachWords } from '../contract';
import { count, TREASURES, WHERE } from './text';
import type { Treasure, Zone } from './types';

export const coachWords: CoachWords<Schemas['TokoReason'], Schemas['TokoHabit']> = {
  reasons: {
    seen_match: ({ subject }) =>
      `A ${TREASURES[subject as Treasure]} was seen there, and the card wants one.`,
    reaches_match: ({ subject }) =>
      `It reaches a ${TREASURES[subject as Treasure]} that was seen, and the card wants one.`,
    face_up_match: ({ subject }) =>
      `The ${TREASURES[subject as Treasure]} that is already face up matches.`,
    odds: ({ amount }) => `An unseen token of that size matches about ${amount} times in 100.`,
    look: () => 'It shows a new token, which may match a later card.',
    uncover: () => 'It opens the way to the token underneath.',
    fresh_ground: ({ amount, subject }) =>
      `It can turn up ${count(amount, 'unseen token')} ${WHERE[subject as Zone]}.`,
    bank_card: () => 'It makes sure of this card.',
    line: ({ amount }) => `It scores ${count(amount, 'point')} in the collection.`,
  },
  habits: {
    forgot_match: 'passed over a match that had been seen',
    known_miss: 'turned a token that was known not to match',
    hasty_find: 'took a match when waiting was better',
    poor_odds: 'dug in a less promising hole',
    wrong_zone: 'searched the less promising part of the island',
    wrong_tool: 'took a tool of the wrong size',
    special_early: 'spent the special token too soon',
    special_late: 'held the special token back',
    stopped_early: 'stopped with useful digs left',
    moved_on_early: 'moved on from a card too soon',
    moved_on_late: 'stayed on a card too long',
    wrong_card: 'gave a find to the wrong card',
    wrong_space: 'put a find on a weaker space',
  },
};
