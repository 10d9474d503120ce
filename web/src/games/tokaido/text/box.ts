// Tokaido's words for a game on the box.
import { number } from '../../../i18n/format';
import type { BoxWords } from '../../contract';
import { t } from '../messages';
import type { Board, SouvenirKind } from '../types';
import { powerEffect } from './effects';
import { coins, nameOf } from './names';

function purseChange(change: number): string | undefined {
  if (!change) return undefined;
  return t(change > 0 ? 'deal-more' : 'deal-less', { coins: coins(Math.abs(change)) });
}

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [], seat }, board, names) {
    if (what === 'travelers') {
      const lines = items.map((id) => ({
        text: nameOf(id),
        note: t('headed', {
          label: coins(board.travelers[id].coins),
          text: powerEffect(board, id),
        }),
      }));
      const title = t('deal-travelers', { name: names[seat ?? 0] });
      return { title, help: t('deal-travelers-help'), lines };
    }
    const lines = items.map((pawn, place) => ({
      label: number(place + 1),
      text: names[Number(pawn)] ?? t('deal-neutral'),
      note: purseChange(Number(details[place])),
    }));
    return { title: t('deal-line'), help: t('deal-line-help'), lines };
  },
  section: (section) => ({
    title: t.find(`pad-section-${section}`) ?? section,
    help: section === 'meals' ? t('pad-meals-help') : undefined,
  }),
  field({ section, subject }) {
    if (section === 'meals') return t('pad-meals-at', { coins: coins(Number(subject)) });
    if (section === 'springs') return t('pad-springs-of', { score: Number(subject) });
    if (section === 'souvenirs') return t(`kind-${subject as SouvenirKind}`);
    if (section === 'encounters' && !subject) return t('pad-other-encounters');
    return t.find(`pad-field-${section}-${subject}`) ?? nameOf(subject);
  },
  choice: ({ subject }, choice) =>
    subject === 'arrival' ? (t.find(`pad-arrival-${choice}`) ?? choice) : nameOf(choice),
  award: nameOf,
};
