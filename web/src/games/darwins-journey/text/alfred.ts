// Alfred's board, and what he does and why.
import type { Alfred, AlfredOption, Board, Effect, EventOf, GameEvent } from '../types';
import { effectsText } from './effects';
import { ALFRED, capital, count, LEVELS, list, objectiveName, rowName, spotName } from './names';

/** One step of his, in whole sentences. */
export interface Account {
  deed?: string;
  why?: string;
}

const side = ({ spot }: AlfredOption) => (spot === 'special-1' ? 'left' : 'right');
const workers = (numbers: number[]) =>
  `${numbers.length > 1 ? 'workers' : 'worker'} ${list(numbers.map(rowName))}`;

/** It follows "cannot" or "will". */
function optionDeed(option: AlfredOption): string {
  return {
    main: 'use the main diaries',
    unlock: 'unlock a spot',
    special: `take the special diary’s top ${side(option)} tile`,
    deliver: 'deliver a specimen',
    rest: 'rest',
  }[option.kind];
}

function passedOver({ passed }: EventOf<'alfred_tried'>): string {
  const those = (reason: (typeof passed)[number]['reason'], one: string, many: string) => {
    const some = passed.filter((each) => each.reason === reason).map(({ worker }) => worker);
    return some.length > 0 && `${workers(some)} ${some.length > 1 ? many : one}`;
  };
  const reasons = [
    those('used', 'has been used', 'have been used'),
    those('no_spot', 'has no spot to go to', 'have no spot to go to'),
    those('coins', 'would cost more than he has', 'would cost more than he has'),
  ];
  return reasons.filter(Boolean).join('; ');
}

function tried(event: EventOf<'alfred_tried'>): Account {
  const { option, failed, worker, index } = event;
  const name = rowName(worker ?? 1);
  const passed = passedOver(event);
  if (!failed) {
    const first = index ? 'the first thing on his card that he can do' : 'first on his card';
    if (option.kind !== 'main')
      return {
        deed: `${ALFRED} will ${optionDeed(option)}.`,
        why: `It is ${first}, and ${name} is his lowest unused worker.`,
      };
    return {
      deed: `${ALFRED} will ${optionDeed(option)}, with worker ${name}.`,
      why: passed
        ? `${capital(passed)}, so ${name} is next on his card.`
        : `His card names worker ${name} first.`,
    };
  }
  const reasons: Record<typeof failed, string> = {
    diary_occupied: `The ${option.kind === 'unlock' ? 'small' : 'special'} diary already holds a worker`,
    no_worker: capital(passed),
    no_seal_to_buy: `Worker ${name} would go to the academy, where he could buy nothing`,
    no_lens: 'He has no lens left',
    all_unlocked: 'Every spot of the main diaries is unlocked',
    coins: 'He has too few coins',
    no_specimen: 'He has researched nothing that the museum lacks',
    no_spot: 'This board has no such spot',
  };
  return { deed: `${ALFRED} cannot ${optionDeed(option)}.`, why: `${reasons[failed]}.` };
}

function reason({ what, why, target }: EventOf<'alfred_chose'>): string {
  const row = rowName(target.worker ?? 1);
  const only: Partial<Record<typeof what, string>> = {
    spot: `It is the only spot that worker ${row} can use`,
    unlock: target.worker
      ? `Row ${row} is his top row to match a lock that he can afford, and it matches only this one`
      : 'He can afford only one lock',
    specimen: 'He has only one specimen that the museum lacks',
    explorer: 'Only one of his explorers can move',
    camp: 'Only one campsite will do',
  };
  const reasons: Record<typeof why, string | undefined> = {
    only: only[what],
    lowest_spot: `He takes the lowest spot on a page that worker ${row} can use`,
    fewest_missing: `Of the lowest spots open to worker ${row}, he takes the one with the fewest seals missing`,
    leftmost_colour: `Between equal spots, he takes the colour furthest left in row ${row}`,
    highest_spot: `Of the locks in row ${row}’s colours, he takes the highest on its page`,
    lead_colour:
      what === 'seal'
        ? `He prefers ${target.seal}, the row’s lead colour`
        : `Between equal locks, he takes row ${row}’s lead colour`,
    most_seals: `Between equal locks, he takes the one that uses most of row ${row}’s seals`,
    cheapest:
      what === 'camp'
        ? 'He takes the cheapest campsite'
        : 'No row has the colour of a lock that he can afford, so he takes the cheapest',
    leftmost_page:
      'No row has the colour of a lock that he can afford, so he takes the leftmost of the cheapest',
    before_bracket: `Row ${row} is his top row with room before its bracket`,
    has_room: `With no room left before a bracket, row ${row} is his top row with any`,
    leftmost_allowed: `He cannot have the lead colour, and takes the leftmost seal that fits on scroll ${target.scroll}`,
    takes_majority: `Envelope ${target.envelope} is the top one where he can take the majority from his rival`,
    none_of_his:
      'With no majority to take from his rival, he picks the top envelope with none of his stamps',
    fewest_stamps:
      'With no majority to take from his rival, he picks the envelope where he has fewest stamps',
    both_researched: 'He prefers a specimen that his rival could deliver too',
    most_coins: 'He prefers the specimen that pays most coins',
    top_left: 'Between equal specimens, he takes the one nearest the top left',
    rightmost: 'He moves his rightmost explorer that can go on',
    last_two: 'Of the actions that he passes, he does only the last two',
  };
  const lacks = target.missing ? ` He must pay for ${count(target.missing, 'missing seal')}.` : '';
  return `${reasons[why]}.${lacks}`;
}

function actsOn(ids: string[] | undefined, { tracks }: Board): string | undefined {
  const track = ids && tracks.find(({ spaces }) => spaces.some(({ id }) => id === ids[0]));
  if (!track) return;
  const numbers = track.spaces.flatMap(({ id, number }) => (ids.includes(id) ? `${number}` : []));
  return `${ALFRED} acts on spaces ${list(numbers)} of island ${track.id}.`;
}

/** The events that only he has. */
export function account(event: GameEvent, board: Board): Account | undefined {
  switch (event.kind) {
    case 'alfred_reshuffled':
      return {
        deed: `${ALFRED} shuffles all his cards together.`,
        why: 'Every delivery card was face up.',
      };
    case 'alfred_drew':
      return { deed: `${ALFRED} draws card ${event.card}.` };
    case 'alfred_tried':
      return tried(event);
    case 'alfred_chose':
      return { deed: actsOn(event.target.spaces, board), why: reason(event) };
    case 'alfred_rested':
      return { deed: `${ALFRED} rests worker ${rowName(event.worker)}.` };
    case 'alfred_discarded':
      return {
        deed: event.objective
          ? `${ALFRED} discards the ${objectiveName(event.objective, board)}.`
          : `${ALFRED} finds no objective to discard.`,
        why: event.objective ? 'He keeps no objectives, and removes gold ones first.' : undefined,
      };
    case 'alfred_exchanged':
      return {
        why:
          event.what === 'knowledge'
            ? `He takes ${count(event.into, 'coin')} in place of ${event.amount} knowledge.`
            : `His purse is full, so he takes ${count(event.into, 'bonus step')} for the ${count(event.amount, 'coin')} over.`,
      };
    case 'alfred_advanced':
      return {
        deed: `${ALFRED} takes ${count(event.path.length, 'bonus step')}, to space ${event.path.at(-1)} of his loop.`,
      };
    case 'alfred_bonus_card':
      return {
        deed: `${ALFRED} uses the bonus card on space ${event.space}.`,
        why: `This round it shows “${effectsText(event.effects)}”.`,
      };
  }
}

export const alfredText = {
  level: (level: Alfred['level']) => `${ALFRED}: ${LEVELS[level].toLowerCase()}`,
  about: 'He follows his cards, and goes first in every round',
  coinsHelp: (most: number) => `He holds ${most} at most, and each one over is a bonus step`,
  rows: 'Rows of seals',
  row: (number: number, seals: string) => `Worker ${rowName(number)}: ${seals}`,
  resting: 'Resting this round',
  lead: (colour: string) => `${capital(colour)} seal: the row’s lead colour, which he prefers`,
  slot: (number: number, slot: number) => `Row ${rowName(number)}, seal slot ${slot}`,
  bracket: 'He fills every row up to its bracket, from the top, before he goes past one',
  slotGives: (effects: Effect[]) => `Filling it: ${effectsText(effects)}`,
  slotScores: (seals: number, points: number) =>
    `A row with ${count(seals, 'seal')} scores ${points} at the end`,
  tentGives: (effects: Effect[]) => `When he pitches it: ${effectsText(effects)}`,
  stackGives: (effects: Effect[]) => `When he empties it: ${effectsText(effects)}`,
  loop: 'Bonus loop',
  space: (number: number) => `Bonus space ${number}`,
  here: 'His marker is here',
  entering: (effects: Effect[]) => `When he enters it: ${effectsText(effects)}`,
  bonusCard: (space: number) => `The bonus card on space ${space}`,
  inRound: (round: number, effects: Effect[], now: boolean) =>
    `Round ${round}${now ? ', now' : ''}: ${effectsText(effects)}`,
  cards: 'His cards',
  card: (id: string, up: boolean) => `Card ${id}, ${up ? 'face up' : 'still to be drawn'}`,
  drawn: (id: string) => `The card that he drew: card ${id}`,
  deck: 'His next card',
  reshuffles: 'Every delivery card is up, so all return before his next draw',
  option: (option: AlfredOption) =>
    ({
      main: 'Diaries',
      unlock: 'Unlock',
      special: `Special ${side(option)}`,
      deliver: 'Deliver',
      rest: 'Rest',
    })[option.kind],
  optionLine(option: AlfredOption, index: number, outcome?: 'failed' | 'done') {
    const order = option.workers ? `, trying ${workers(option.workers)} in that order` : '';
    const end = outcome ? { failed: ' (he could not)', done: ' (he did)' }[outcome] : '';
    return `${index + 1}. ${capital(optionDeed(option))}${order}${end}`;
  },
  playing: `${ALFRED} is playing`,
  why: 'Why?',
  pause: 'Pause',
  resume: 'Play on',
  next: 'Next step',
  skip: 'Skip',
  skipLabel: `Skip ${ALFRED}’s moves`,
  lastTurn: `${ALFRED}’s last turn`,
  lastTurnBrief: 'Last turn',
  went: (spot: string | null, special: boolean) =>
    `${ALFRED} ${spot ? `went to ${special ? 'a special tile' : spotName(spot)}` : 'rested'}.`,
  inTheLog: 'The log tells each step of it, with his reasons.',
};
