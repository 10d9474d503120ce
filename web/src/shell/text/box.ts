// The words for games on cardboard. Each game's folder names its own pieces and fields.
import type { Schemas } from '../../api/types';

type Problem = Schemas['PadProblem'];

const PROBLEMS: Record<Problem['kind'], (problem: Problem) => string> = {
  range: ({ least, most }) =>
    least === most ? `This can only be ${most}.` : `Enter a whole number from ${least} to ${most}.`,
  missing: () => 'Choose one.',
  unknown: () => 'That is not in this game.',
  too_few: ({ most }) => `Choose ${most} of these.`,
  too_many: ({ most }) => `Choose no more than ${most}.`,
  together: ({ most }) => `These can add up to ${most} at most.`,
  supply: ({ most }) => `All the players together can have only ${most}.`,
  taken: () => 'There is only one of each, and another player has it too.',
};

export const boxText = {
  title: 'Beside the box',
  help: 'Playing on cardboard? Deal a random set-up, and let the score pad do the sums.',
  padOf: (game: string) => `Score pad for ${game}`,
  steps: { players: 'Players', deal: 'Set-up', pad: 'Scores' },
  cannotOpen: 'This score pad cannot be opened',
  guest: 'A guest',
  choose: 'Choose…',
  seat: (seat: number) => `Player ${seat + 1}`,
  correcting: 'Correcting a logged result',
  unreachable: 'The sums need the server, which cannot be reached. Your entries are kept.',
  forSeason: 'This result takes the place of the season’s table.',

  deal: 'Deal a set-up',
  dealAgain: 'Deal again',
  dealing: {
    title: 'Deal again?',
    help: 'This set-up is replaced by a new one.',
    confirm: 'Deal again',
  },
  show: (name: string) => `Show ${name}`,
  dealtBefore: 'This was dealt before the players or options changed.',
  hide: 'Hide',
  secret: 'For their eyes only.',
  toPad: 'Go to the scores',

  problem: (problem: Problem) => PROBLEMS[problem.kind](problem),
  fewer: (field: string) => `Fewer: ${field}`,
  more: (field: string) => `More: ${field}`,
  sheets: 'Whose sheet',
  needsLook: 'needs a look',
  next: (name: string) => `Next: ${name}`,
  shared: 'The whole table',
  result: 'Result',
  incomplete: 'The result shows once the scores are in, and no field is marked.',
  lookAt: (name: string) => `Look at ${name}’s sheet`,
  awards: (name: string, awards: string[]) => `${name}: ${awards.join(', ')}`,
  log: (club = 'the club') => `Log it at ${club}`,
  noFixture: 'The season has no such game.',
  needsPeople: 'Choose who played, under Players.',
  saveCorrection: 'Save the correction',
  toBook: 'Put the trophy in the book',
  logged: 'The result is logged.',
  inBook: 'The trophy is in the book.',
  correct: 'Correct it',
  newGame: 'New game',
  clearing: {
    title: 'Start a new game?',
    help: 'The set-up and the scores on this pad are cleared. The players stay.',
    confirm: 'Clear the pad',
  },
};
