// The names of places and cards, and the values by which a message speaks of them.
import { sentenceCase } from '../../../i18n/format';
import { t } from '../messages';
import type { Board, Figures } from '../types';

export const coins = (count: number) => t('coins', { count });
export const points = (count: number) => t('points', { count });

export const gainsOf = (gain: Omit<Figures, 'cost'>) => [
  ...(gain.points ? [points(gain.points)] : []),
  ...(gain.coins > 0 ? [coins(gain.coins)] : []),
];

/** An id that a custom component file adds is its own name. */
export const nameOf = (id: string) => t.find(`name-${id}`) ?? sentenceCase(id.replaceAll('-', ' '));

export const glossOf = (id: string) => t.find(`gloss-${id}`);

export function glossed(id: string): string {
  const [name, gloss] = [nameOf(id), glossOf(id)];
  return gloss ? t('glossed', { name, gloss }) : name;
}

export const sourceLabel = (source: string) => t.find(`source-${source}`) ?? source;

/** The name of an end of the road. */
export const town = (space: number) => nameOf(space === 0 ? 'kyoto' : 'edo');

export function aboutPlace({ spaces }: Board, space: number) {
  if (space === 0 || space === spaces.length - 1) return { place: 'town', label: town(space) };
  const place = spaces[space].panorama ?? spaces[space].stop;
  return { place, label: nameOf(place) };
}

export const aboutView = (id: string) => ({ view: id, panorama: nameOf(id) });

export const aboutStranger = (id: string) => ({ stranger: id, card: nameOf(id) });
