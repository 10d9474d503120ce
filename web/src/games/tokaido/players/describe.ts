// A mat in words, for its tooltips and for screen readers.
import { t } from '../messages';
import { figures, namedPower, sentences } from '../text/effects';
import { glossed, nameOf, points } from '../text/names';
import type { Frame } from '../types';
import { keepsakesOf, type Keepsake } from './keepsakes';

export function talliesOf({ board, view, over }: Frame, seat: number) {
  const { springs, encounters, gift, temple_points, cherry_trees, bathhouses } = view.pawns[seat];
  const seconds = [
    { kind: 'bathhouse', count: bathhouses, label: t('tally-bathhouse', { count: bathhouses }) },
    { kind: 'cherry', count: cherry_trees, label: t('tally-cherry', { count: cherry_trees }) },
  ];
  const scores = figures(springs.map((id) => board.springs[id]));
  return [
    {
      kind: 'spring',
      count: springs.length,
      label: t('tally-spring', { count: springs.length }),
      detail: scores.length ? t('spring-scores', { scores }) : '',
    },
    {
      kind: 'encounter',
      count: encounters.length,
      label: t('tally-encounter', { count: encounters.length }),
      detail: encounters.length ? t('strangers-met', { cards: encounters.map(glossed) }) : '',
    },
    {
      kind: 'temple',
      count: gift,
      label: t('tally-temple', { count: gift }),
      detail: gift ? t('rank-worth', { points: points(temple_points), over }) : '',
    },
    ...(board.crossroads ? seconds.map((tally) => ({ ...tally, detail: '' })) : []),
  ];
}

export function describeKeepsake({ over, shared }: Frame, keepsake: Keepsake) {
  const { stack, face, points: score } = keepsake;
  const help = shared && stack === 'calligraphy' ? [t('how-to-peek')] : [];
  if (!face) return { label: t('face-down', { stack }), detail: help };
  const worth =
    score === undefined ? [] : [t('calligraphy-worth', { points: points(score), over })];
  const label = t('labelled', { label: nameOf(stack), text: face.name });
  return { label, detail: [face.effect ?? '', ...worth] };
}

export function describeMat(frame: Frame, seat: number): string[] {
  const { board } = frame;
  const { traveler, panoramas, meals, souvenir_sets } = frame.view.pawns[seat];
  const held = (ids: string[]) => ({ count: ids.length, cards: ids.map(nameOf) });
  const paintings = Object.entries(board.panoramas).map(([id, parts]) =>
    t('paintings-item', { panorama: nameOf(id), painted: panoramas[id], parts }),
  );
  return [
    traveler ? namedPower(board, traveler) : '',
    t('paintings', { panoramas: paintings }),
    t('held-souvenirs', held(souvenir_sets.flat())),
    t('held-meals', held(meals)),
    ...keepsakesOf(frame, seat).map((one) => {
      const { label, detail } = describeKeepsake(frame, one);
      return sentences(t('stated', { label }), one.points !== undefined && detail.at(-1));
    }),
    t('stated', { label: talliesOf(frame, seat).map(({ label }) => label) }),
  ];
}
