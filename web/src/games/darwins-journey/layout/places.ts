// Where on the table things are. A place is named by its `data-at`, such as `spot:deliver`.
import { family } from '../play/keys';
import type { Frame, GameEvent } from '../types';
import type { Section } from './plan';

const FAMILIES: Record<Section, string[]> = {
  diaries: ['spot'],
  supplies: ['seal', 'scroll', 'envelope', 'offer', 'display'],
  chart: ['space', 'camp', 'goal'],
  museum: ['cell', 'museum', 'evolution'],
  sheet: ['sheet', 'card', 'pair'],
  board: [
    'worker',
    'home',
    'host',
    'row',
    'stack',
    'slot',
    'held',
    'claim',
    'waive',
    'crew',
    'alfred',
  ],
};

export function sectionOf(name: string): Section | undefined {
  return (Object.keys(FAMILIES) as Section[]).find((section) =>
    FAMILIES[section].includes(family(name)),
  );
}

export const named = (name: string, within: ParentNode = document) => [
  ...within.querySelectorAll(`[data-at="${CSS.escape(name)}"]`),
];

export function sceneOf(event: GameEvent): string | undefined {
  switch (event.kind) {
    case 'placed':
    case 'unlocked':
    case 'borrowed':
      return `spot:${event.spot}`;
    case 'moved':
      return `space:${event.path.at(-1) ?? event.start}`;
    case 'tent_pitched':
    case 'camp_revisited':
      return `camp:${event.space}`;
    case 'stamp_sent':
      return `envelope:${event.envelope}`;
    case 'seal_taken':
      return `scroll:${event.scroll ?? 1}`;
    case 'objective_taken':
      return 'display';
    case 'researched':
    case 'delivered':
    case 'delivery_repeated':
      return `cell:${event.specimen}`;
  }
}

/** Where the move that led to this frame was made. */
export const placeOfMove = ({ events }: Frame) => events.map(sceneOf).find(Boolean);
