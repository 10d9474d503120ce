// Darwin's Journey's words for a game on the box.
import type { BoxWords, DealtLine } from '../../contract';
import type { Board } from '../types';
import { effectsCaption } from './effects';
import { ALFRED, capital, crewName, objectiveName, sealsText, spaceName } from './names';
import { chartText } from './table';

const SECTIONS: Record<string, { title: string; help?: string }> = {
  track: { title: 'Tracks', help: 'After the last Beagle goal, and before the final scoring.' },
  seals: { title: 'Seals', help: 'Purple ones too.' },
  left: { title: 'Tents and purse' },
  objectives: { title: 'Objectives' },
  crew: { title: 'Crew', help: 'Optional, for a club’s profiles.' },
  museum: { title: 'Museum' },
};
const FIELDS: Record<string, string> = {
  'track.points': 'Victory points so far',
  'track.evolution': 'Steps on the evolution track',
  'track.books': 'Extra books, not from objectives',
  'left.tents': 'Tents pitched',
  'left.coins': 'Coins left',
  'left.knowledge': 'Temporary knowledge left',
  'objectives.slots': 'Slots with a claimed objective',
  'crew.cards': 'Crew cards',
  'museum.rows': 'Full rows',
};
const TITLES: Record<string, string> = {
  order: 'Turn order',
  specials: 'Special tiles',
  correspondence: 'Correspondence tiles',
  goals: 'Beagle goals',
  map: 'Specimens on the map',
  museum: 'Specimens in the museum',
  display: 'Objectives on display',
  scrolls: 'Seals on the scrolls',
  pair: 'A pair of starting objectives',
  bonus: 'Alfred’s bonus cards',
};
const HELP: Record<string, string> = {
  specials: 'Two to a row, from the top left.',
  draft: 'The hand to draft from.',
};

const spaced = (id: string) => capital(id.replace('-', ' '));

function lineOf(what: string, id: string, at: number, detail: string, board: Board): DealtLine {
  const label = String(at + 1);
  switch (what) {
    case 'specials': {
      const { needs, effects } = board.specials[id];
      return {
        label,
        text: effectsCaption(effects),
        note: `Tile ${id}. Needs ${sealsText(needs)}.`,
      };
    }
    case 'correspondence': {
      const { first, second } = board.correspondence[id];
      const note = `Tile ${id}. Second place: ${effectsCaption(second)}.`;
      return { label, text: effectsCaption(first), note };
    }
    case 'goals': {
      const { points, what } = board.goals[id];
      return {
        label: `Round ${label}`,
        text: chartText.goalPays(points, what),
        note: `Tile ${id}.`,
      };
    }
    case 'map':
      return { label: capital(spaceName(detail, board)), text: spaced(id) };
    case 'display':
    case 'pair':
      return { text: capital(objectiveName(id, board)) };
    case 'draft':
    case 'crew':
      return {
        label: `Card ${id}`,
        text: crewName(id),
        note: effectsCaption(board.crew[id].effects),
      };
    case 'bonus':
      return { label: `Space ${detail}`, text: `Card ${id}` };
    default:
      return { text: spaced(id) };
  }
}

function scrollLines(seals: string[], places: string[]): DealtLine[] {
  const scrolls = [...new Set(places.map((place) => parseInt(place)))];
  return scrolls.map((scroll) => ({
    label: `Scroll ${scroll}`,
    text: capital(seals.filter((_, at) => parseInt(places[at]) === scroll).join(', ')),
  }));
}

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [], seat }, board, names) {
    const heading = { title: TITLES[what] ?? `Crew for ${names[seat ?? 0]}`, help: HELP[what] };
    if (what === 'scrolls') return { ...heading, lines: scrollLines(items, details) };
    const lines = items.map((id, at) =>
      what === 'order'
        ? { label: String(at + 1), text: names[Number(id)] ?? ALFRED }
        : lineOf(what, id, at, details[at], board),
    );
    return { ...heading, lines };
  },
  dealNote:
    'Some objectives and specimen spaces are our design, and the crew’s names are ours. Where your box differs, draw that part by hand.',
  section: (section) => SECTIONS[section],
  field: ({ section, subject }) =>
    section === 'seals' ? `Worker ${subject}` : FIELDS[`${section}.${subject}`],
  choice: ({ section }, choice) =>
    section === 'crew' ? `${choice} ${crewName(choice)}` : spaced(choice),
};

export const characters = { favourites: 'Favourite crew', name: crewName };
