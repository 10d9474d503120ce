// The captions of scenes. Each follows a player's name.
import type { Board, Gained } from '../types';
import { counted, nameOf, stranger } from './cards';

export const scenes = {
  skipScene: 'Skip the scene',
  arrived: (kind: string) =>
    ({
      inn: 'reaches the inn',
      temple: 'visits the temple',
      village: 'comes to a village',
      encounter: 'stops to talk',
    })[kind] ?? 'rests a while',
  finished: (id: string, first: boolean) =>
    `finishes the ${nameOf(id).toLowerCase()}${first ? ' first' : ''}`,
  gained({ what, items, amount }: Gained, board: Board): string {
    const [id] = items;
    if (what === 'panorama') return `paints part ${amount} of ${board.panoramas[id]}`;
    if (what === 'encounter') return `meets ${stranger(id)}`;
    if (what === 'meal') return `dines on ${nameOf(id).toLowerCase()}`;
    if (what === 'souvenirs') return `buys ${counted(items.length, 'souvenir')}`;
    if (what === 'spring') return 'soaks in a hot spring';
    return what === 'farm' ? 'works on a farm' : 'gives to the temple';
  },
};
