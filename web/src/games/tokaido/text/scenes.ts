// The captions of scenes. Each follows a player's name, and none names a private card.
import type { Board, Gained } from '../types';
import { coins, counted, nameOf, stranger } from './cards';

const DEEDS: Partial<Record<Gained['what'], string>> = {
  spring: 'soaks in a hot spring',
  farm: 'works on a farm',
  free_souvenir: 'is given a souvenir',
  cherry: 'admires the blossom',
  bathhouse: 'visits the bathhouse',
  amulet: 'buys an amulet',
  calligraphy: 'buys a calligraphy',
};

export const scenes = {
  skipScene: 'Skip the scene',
  arrived: (kind: string) =>
    ({
      inn: 'reaches the inn',
      temple: 'visits the temple',
      village: 'comes to a village',
      encounter: 'stops to talk',
      farm: 'comes to a farm',
      spring: 'comes to a hot spring',
      legend: 'looks at legendary objects',
      amulet: 'looks through the amulets',
      calligraphy: 'looks through the calligraphy',
    })[kind] ?? 'stops at a view',
  finished: (id: string, first: boolean) =>
    `finishes the ${nameOf(id).toLowerCase()}${first ? ' first' : ''}`,
  rolled: (roll: number) => (roll ? `rolls ${roll}` : 'rolls a nought'),
  used: (amulet: string) =>
    ({
      friendship: 'shares a space',
      health: 'may take both options',
      hospitality: 'is the inn’s guest',
      devotion: 'will give the price to the temple',
      vitality: 'sets off again',
    })[amulet] ?? 'tries for luck',
  /** A `shop` that is passed as it is drawn left no choice. */
  passed: (what: string, purse: number, shop?: string[]) =>
    ({
      shop: shop?.length ? 'can afford none of these' : 'buys nothing',
      stack: 'looks, but buys nothing',
      meal: purse ? 'goes without a meal' : 'has no coin for a meal',
      offer: 'turns down the free dish',
      empty_deck: 'finds no card left',
    })[what] ?? 'leaves it at that',
  gained({ what, items, amount, coins: change }: Gained, board: Board): string {
    const [id] = items;
    if (what === 'panorama') return `paints part ${amount} of ${board.panoramas[id]}`;
    if (what === 'encounter') return `meets ${stranger(id)}`;
    if (what === 'meal') return `dines on ${nameOf(id).toLowerCase()}`;
    if (what === 'souvenirs') return `buys ${counted(items.length, 'souvenir')}`;
    if (what === 'legend') return `buys ${nameOf(id)}`;
    if (what === 'stake') return `stakes ${coins(-change)}`;
    return DEEDS[what] ?? 'gives to the temple';
  },
};
