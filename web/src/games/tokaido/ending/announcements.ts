// What the finale announces, each as a title and a line.
import { t } from '../messages';
import { calligraphyEffect, sentences } from '../text/effects';
import { nameOf, points, town } from '../text/names';
import type { Award, Frame } from '../types';

type Announcement = [title: string, line: string];

export const prizeName = (id: string) => (id === 'temple' ? t('temple-thanks') : nameOf(id));

export const arrival = ({ board }: Frame): Announcement => [
  t('finale-arrival', { town: town(board.end) }),
  t('finale-arrival-line'),
];

export function awarded(awards: Award[], { seats }: Frame): Announcement {
  const [{ id, tally: count }] = awards;
  if (id === 'temple') {
    const thanks = [...awards]
      .sort((a, b) => b.tally - a.tally)
      .map(({ pawn, points: score }) => t('temple-thanks-line', { name: seats[pawn].name, score }));
    return [prizeName(id), sentences(...thanks)];
  }
  const names = awards.map(({ pawn }) => seats[pawn].name);
  return [prizeName(id), t.find(`awarded-${id}`, { names, count, winners: names.length }) ?? ''];
}

export const revealed = (award: Award, { board, seats }: Frame): Announcement => [
  nameOf(award.id),
  sentences(
    t('calligraphy-revealed', { points: points(award.points), name: seats[award.pawn].name }),
    calligraphyEffect(board, award.id),
  ),
];

export function verdict({ view, seats }: Frame): Announcement {
  const names = (view.ending?.winners ?? []).map((seat) => seats[seat].name);
  const score = Math.max(...view.pawns.map((pawn) => pawn.points));
  const level = view.pawns.filter((pawn) => !pawn.neutral && pawn.points === score).length;
  const best = { points: points(score) };
  if (names.length > 1) return [t('winners', { names }), t('winners-line', best)];
  return [
    t('winner', { name: names[0] }),
    level > 1 ? t('winner-line-level', { score }) : t('winner-line', best),
  ];
}
