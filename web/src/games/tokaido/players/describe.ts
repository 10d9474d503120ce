// A mat in words, for its tooltips and for screen readers.
import { text } from '../text';
import type { Frame } from '../types';

export function talliesOf({ board, view, over }: Frame, seat: number) {
  const { springs, encounters, gift, temple_points } = view.pawns[seat];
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
  ];
}

export function describeMat(frame: Frame, seat: number): string[] {
  const { board } = frame;
  const { traveler, panoramas, meals, souvenir_sets } = frame.view.pawns[seat];
  return [
    traveler ? text.powerOf(board, traveler) : '',
    text.paintings(board, panoramas),
    text.holding(text.sources.souvenirs, souvenir_sets.flat()),
    text.holding(text.sources.meals, meals),
    `${text.listed(talliesOf(frame, seat).map(({ label }) => label))}.`,
  ];
}
