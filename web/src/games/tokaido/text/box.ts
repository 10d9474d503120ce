// Tokaido's words for a game on the box.
import type { BoxWords } from '../../contract';
import type { Board, SouvenirKind } from '../types';
import { coins, nameOf, points, powers, souvenirKinds } from './cards';

const SECTIONS: Record<string, { title: string; help?: string }> = {
  traveler: { title: 'Traveler' },
  meals: { title: 'Meals', help: 'By the price printed on the card.' },
  souvenirs: { title: 'Souvenirs' },
  panoramas: { title: 'Panorama parts' },
  springs: { title: 'Hot springs' },
  encounters: { title: 'Encounters' },
  temple: { title: 'Temple' },
  crossroads: { title: 'Crossroads' },
  first: { title: 'First to finish a panorama' },
};
const FIELDS: Record<string, string> = {
  'traveler.tile': 'Traveler',
  'crossroads.stops': 'Stops at encounter spaces',
  'encounters.': 'Other encounters',
  'temple.gift': 'Coins at the temple',
  'temple.neutral': 'The neutral pawn’s coins',
  'crossroads.cherry_trees': 'Cherry trees',
  'crossroads.bathhouses': 'Bathhouses',
  'crossroads.legends': 'Legendary objects',
  'crossroads.calligraphy': 'Calligraphy',
  'crossroads.coins': 'Coins left',
  'crossroads.arrival': 'Into the final inn',
};
const ARRIVALS: Record<string, string> = {
  last: 'Last',
  last_but_one: 'Last but one',
  earlier: 'Earlier',
};

function purseChange(change: number): string | undefined {
  if (!change) return undefined;
  return change > 0 ? `Takes ${coins(change)} more` : `Takes ${coins(-change)} less`;
}

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [], seat }, board, names) {
    if (what === 'travelers') {
      const lines = items.map((id) => {
        const tile = board.travelers[id];
        return { text: nameOf(id), note: `${coins(tile.coins)}. ${powers[tile.power]}` };
      });
      return { title: `Travelers for ${names[seat ?? 0]}`, help: 'Keep one.', lines };
    }
    const lines = items.map((pawn, place) => ({
      label: String(place + 1),
      text: names[Number(pawn)] ?? 'The neutral pawn',
      note: purseChange(Number(details[place])),
    }));
    return { title: 'Starting line', help: 'In the order that they set out.', lines };
  },
  section: (section) => SECTIONS[section],
  field({ section, subject }) {
    if (section === 'meals') return `Meals at ${coins(Number(subject))}`;
    if (section === 'springs') return `Springs of ${points(Number(subject))}`;
    if (section === 'souvenirs') return souvenirKinds[subject as SouvenirKind];
    return FIELDS[`${section}.${subject}`] ?? nameOf(subject);
  },
  choice: ({ subject }, choice) => (subject === 'arrival' ? ARRIVALS[choice] : nameOf(choice)),
  award: nameOf,
};

export const characters = { favourites: 'Favourite travelers', name: nameOf };
