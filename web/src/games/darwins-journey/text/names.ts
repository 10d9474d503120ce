// What things are called.
import type { OptionText, SeatInfo } from '../../contract';
import { isAlfred } from '../owners';
import type { Board, Counted, Need, Seal, Source } from '../types';

const ALL = new Intl.ListFormat('en-GB');
const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
/** "a, b and c", leaving out what is false or empty. */
export const list = (items: (string | false)[]) => ALL.format(items.flatMap((item) => item || []));
export const either = (items: string[]) => ANY.format(items);
export const ordinal = (n: number) => `${n}${['th', 'st', 'nd', 'rd'][n] ?? 'th'}`;

export const ALFRED = 'Alfred';

/** Of all who have pieces, by the number on those. */
export const ownerNames = (seats: SeatInfo[], board: Board) => [
  ...seats.map(({ name }) => name),
  ...(board.alfred ? [ALFRED] : []),
];

/** Alfred's workers and their rows go by letters. */
export const rowName = (worker: number) => String.fromCharCode(64 + worker);

export const workerName = (seat: number, worker: number, board: Board) =>
  `worker ${isAlfred(seat, board) ? rowName(worker) : worker}`;

const SPECIMENS: Record<string, string> = {
  'green-reptile': 'the giant tortoise',
  'green-plant': 'the prickly pear',
  'green-bird': 'the ground finch',
  'green-fossil': 'the fossil fern',
  'blue-reptile': 'the sea turtle',
  'blue-plant': 'the passion flower',
  'blue-bird': 'the blue-footed booby',
  'blue-fossil': 'the ammonite',
  'red-reptile': 'the marine iguana',
  'red-plant': 'the red mangrove',
  'red-bird': 'the frigatebird',
  'red-fossil': 'the trilobite',
  'yellow-reptile': 'the racer snake',
  'yellow-plant': 'Darwin’s cotton',
  'yellow-bird': 'the Galápagos penguin',
  'yellow-fossil': 'the Toxodon skull',
};

/** As it stands in a sentence. */
export function theSpecimen(id: string): string {
  const plain = id.replace('-', ' ');
  return id in SPECIMENS ? `${SPECIMENS[id]} (${plain})` : `the ${plain}`;
}

export const specimenName = (id: string) => capital(theSpecimen(id).replace(/^the /, ''));

const CREW: Record<string, string> = {
  1: 'Purser',
  2: 'Guide',
  3: 'Naturalist',
  4: 'Scout',
  5: 'Optician',
  6: 'Clerk',
  7: 'Artist',
  8: 'Helmsman',
  9: 'Armourer',
  10: 'Sailmaker',
  11: 'Chaplain',
  12: 'Collector',
  13: 'Surgeon',
  14: 'Captain',
  15: 'Lieutenant',
  16: 'Geologist',
};

export const crewName = (id: string) => CREW[id] ?? `Hand ${id}`;

export const AREAS: Record<string, string> = {
  exploration: 'Exploration',
  navigation: 'Navigation',
  correspondence: 'Correspondence',
  academy: 'Academy',
  special: 'Special diary',
  small: 'Small diary',
};

export const SQUARES: Record<string, string> = {
  deliver: 'Deliver',
  research: 'Research',
  objective: 'Objective',
  'turn-order': 'Go first',
};

export function spotName(id: string): string {
  const [area, number] = id.split('-');
  if (id === 'turn-order') return 'the turn order spot';
  if (id === 'deliver') return 'the delivery spot';
  if (id in SQUARES) return `the ${id} spot`;
  if (area === 'special') return `special tile ${number}`;
  if (area === 'unlock') return `the small diary’s ${number === '1' ? 'left' : 'right'} glass`;
  return `the ${['top', 'middle', 'bottom'][Number(number) - 1] ?? number} ${area} spot`;
}

export const slotName = (id: string) => id.replace('-', ' slot ');

export function trackName(id: string, board: Board): string {
  return board.tracks.find((track) => track.id === id)?.ocean ? 'the ocean' : `island ${id}`;
}

export function spaceName(id: string, board: Board): string {
  for (const track of board.tracks) {
    const space = track.spaces.find((candidate) => candidate.id === id);
    if (space) return `space ${space.number} of ${trackName(track.id, board)}`;
  }
  return id;
}

/** "2 green and 1 red". */
export function sealsText(seals: Seal[]): string {
  const colours = [...new Set(seals)];
  return list(
    colours.map((colour) => `${seals.filter((seal) => seal === colour).length} ${colour}`),
  );
}

export const sealsNoun = (seals: Seal[]) =>
  list(
    [...new Set(seals)].map((colour) =>
      count(seals.filter((seal) => seal === colour).length, `${colour} seal`),
    ),
  ) || 'no seals';

const COUNTED: Partial<Record<Counted, [string, string]>> = {
  reptiles: ['researched reptile', 'researched reptiles'],
  plants: ['researched plant', 'researched plants'],
  birds: ['researched bird', 'researched birds'],
  fossils: ['researched fossil', 'researched fossils'],
  empty_stacks: ['empty stamp stack', 'empty stamp stacks'],
  lenses: ['placed lens', 'placed lenses'],
  tents: ['pitched tent', 'pitched tents'],
  objectives: ['claimed objective', 'claimed objectives'],
  evolution: ['evolution step', 'evolution steps'],
  ship: ['ship that has kept up with the Beagle', 'ships that have kept up with the Beagle'],
  coins: ['coin in hand', 'coins in hand'],
  vp: ['point scored', 'points scored'],
  knowledge: ['temporary knowledge in hand', 'temporary knowledge in hand'],
};

export function countedName(what: Counted, n: number): string {
  const many = what.replace('_', ' ');
  return (COUNTED[what] ?? [many.slice(0, -1), many])[n === 1 ? 0 : 1];
}

export const needText = ({ what, count }: Need) =>
  `${what === 'ship' ? 'a' : count} ${countedName(what, count)}`;

export function objectiveName(id: string, board: Board): string {
  const tile = board.objectives[id];
  return `${tile.metal} objective (${list(tile.needs.map(needText)) || 'no requirements'})`;
}

export function sourceName({ kind, id }: Source): string {
  const names: Record<Source['kind'], string> = {
    spot: spotName(id),
    special: 'a special tile',
    space: 'a space on the chart',
    ribbon: 'a ribbon',
    finish: 'being first to the end',
    camp: 'a campsite',
    tent: 'a tent',
    stack: 'an emptied stack',
    slot: slotName(id),
    crew: `the ${crewName(id)}`,
    correspondence: 'an envelope',
    museum: 'the museum',
    lens: 'a rival’s use of a lens',
    option: { rest: 'resting', special: 'the special diary' }[id] ?? 'a discarded objective',
    bonus_card: 'a bonus card',
    lap: 'a lap of his bonus loop',
    row: `the seals of row ${rowName(Number(id))}`,
  };
  return names[kind];
}

const SCORE_SOURCES: Record<string, string> = {
  track: 'Points so far',
  islands: 'Islands',
  ocean: 'Ocean',
  campsites: 'Campsites',
  diary: 'Special diary',
  crew: 'Crew',
  correspondence: 'Envelopes',
  goals: 'Beagle goals',
  bonus: 'Bonus loop',
  objectives: 'Objectives',
  seals: 'Workers’ seals',
  tents: 'All tents pitched',
  evolution: 'Theory of evolution',
  coins: 'Coins',
  knowledge: 'Temporary knowledge',
};

export const sourceLabel = (source: string) => SCORE_SOURCES[source] ?? source;

export const LEVELS = {
  white: 'Easy (white board)',
  blue: 'Medium (blue board)',
  yellow: 'Hard (yellow board)',
  green: 'Hardest (green board)',
};

export const optionTexts: Record<string, OptionText> = {
  first_game: {
    label: 'First-game set-up',
    help: 'The tiles and crews suggested for learning, with no draft.',
  },
  alfred: {
    label: 'Alfred’s level',
    help: 'Alone, you play against Alfred, who follows a deck of cards. You win by outscoring him.',
    choices: LEVELS,
  },
};
