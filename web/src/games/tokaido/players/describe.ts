// A mat in words, for its tooltips and for screen readers.
import { text } from '../text';
import type { Frame } from '../types';
import { keepsakesOf, type Keepsake } from './keepsakes';

export function talliesOf({ board, view, over }: Frame, seat: number) {
  const { springs, encounters, gift, temple_points, cherry_trees, bathhouses } = view.pawns[seat];
  const seconds = board.crossroads ? { bathhouse: bathhouses, cherry: cherry_trees } : {};
  return [
    {
      kind: 'spring',
      count: springs.length,
      label: text.springsHad(springs.length),
      detail: text.springValues(springs.map((id) => board.springs[id])),
    },
    {
      kind: 'encounter',
      count: encounters.length,
      label: text.encountersHad(encounters.length),
      detail: text.met(encounters),
    },
    {
      kind: 'temple',
      count: gift,
      label: text.gaveTemple(gift),
      detail: gift ? text.worthNow(temple_points, over) : '',
    },
    ...Object.entries(seconds).map(([kind, count]) => ({
      kind,
      count,
      label: text.crossroads.tally(kind, count),
      detail: '',
    })),
  ];
}

export function describeKeepsake({ over, shared }: Frame, { stack, face, points }: Keepsake) {
  const { crossroads: words } = text;
  const help = shared && stack === 'calligraphy' ? [words.howToPeek] : [];
  if (!face) return { label: words.faceDown(stack), detail: help };
  const worth = points === undefined ? [] : [words.worth(points, over)];
  return { label: words.held(stack, face.name), detail: [face.effect ?? '', ...worth] };
}

export function describeMat(frame: Frame, seat: number): string[] {
  const { board } = frame;
  const { traveler, panoramas, meals, souvenir_sets } = frame.view.pawns[seat];
  return [
    traveler ? text.powerOf(board, traveler) : '',
    text.paintings(board, panoramas),
    text.holding(text.sources.souvenirs, souvenir_sets.flat()),
    text.holding(text.sources.meals, meals),
    ...keepsakesOf(frame, seat).map((one) => {
      const { label, detail } = describeKeepsake(frame, one);
      return one.points === undefined ? `${label}.` : `${label}. ${detail.at(-1)}`;
    }),
    `${text.listed(talliesOf(frame, seat).map(({ label }) => label))}.`,
  ];
}
