// Toko Island's words for a game on the box.
import { sentenceCase } from '../../i18n/format';
import type { BoxWords } from '../contract';
import { count, sources } from './text';
import type { Board } from './types';

const SECTIONS: Record<string, { title: string; help?: string }> = {
  cards: { title: 'Cards' },
  ship: { title: 'The ship' },
  finds: { title: 'Treasures' },
  side_b: {
    title: 'The collection board',
    help: 'Our side B is a reconstruction. If yours differs, add up its full rows and columns yourself.',
  },
};
const FIELDS: Record<string, string> = {
  collected: 'Cards collected',
  tools: 'Tools left unused',
  treasures: 'Treasures found',
  board: 'Board',
  spaces: 'Filled spaces',
  points: 'Points for full rows and columns',
};
const BOARDS: Record<string, string> = { ours: 'As drawn here', own: 'Mine differs' };

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [] }, _, names) {
    if (what === 'first')
      return { title: 'First player', lines: [{ text: names[Number(items[0])] }] };
    const lines = [...new Set(details)].map((bay) => {
      const tools = items.filter((_, slot) => details[slot] === bay);
      const kinds = [...new Set(tools)].sort();
      const amounts = kinds.map((kind) => count(tools.filter((one) => one === kind).length, kind));
      return { label: `Bay ×${bay}`, text: amounts.join(', ') };
    });
    return { title: 'Tools on the ship', lines };
  },
  dealNote:
    'Shuffle the mission’s cards and the treasure tokens face down yourself. The mix of tools is our reconstruction, and may differ from the box.',
  section: (section) => SECTIONS[section],
  field: ({ subject }) => FIELDS[subject] ?? sources[subject],
  choice: (_, choice) => BOARDS[choice] ?? sentenceCase(choice.split('-')[2]),
  spoken(_, choice) {
    const [row, column, size] = choice.split('-');
    return `Row ${row}, column ${column}: ${size}`;
  },
  verdict({ winners, trophy, scores }) {
    if (!winners.length) return 'The tools ran out before the last card.';
    const won = `Every card is collected, with ${count(scores[0], 'point')}.`;
    if (!trophy) return `${won} There is no trophy this time.`;
    return `${won} ${trophy.shiny ? 'That is legendary: a shiny trophy!' : 'That wins the trophy!'}`;
  },
};
