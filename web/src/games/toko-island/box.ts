// Toko Island's words for a game on the box.
import { capital, list } from '../../i18n/format';
import type { BoxWords } from '../contract';
import { t } from './messages';
import { sizeName, sourceLabel } from './names';
import type { Board, Size, Tool } from './types';

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [] }, _, names) {
    if (what === 'first')
      return { title: t('deal-first'), lines: [{ text: names[Number(items[0])] }] };
    const lines = [...new Set(details)].map((bay) => {
      const tools = items.filter((_, slot) => details[slot] === bay) as Tool[];
      const amounts = [...new Set(tools)]
        .sort()
        .map((kind) =>
          t(`deal-count-${kind}`, { count: tools.filter((one) => one === kind).length }),
        );
      return { label: t('deal-bay', { digs: Number(bay) }), text: list(amounts) };
    });
    return { title: t('deal-tools'), lines };
  },
  dealNote: t('deal-note'),
  section: (section) => ({
    title: t.find(`pad-section-${section}`) ?? section,
    help: t.find(`pad-help-${section}`),
  }),
  field: ({ subject }) => t.find(`pad-field-${subject}`) ?? sourceLabel(subject),
  choice: (_, choice) =>
    t.find(`pad-board-${choice}`) ?? capital(sizeName(choice.split('-')[2] as Size)),
  spoken(_, choice) {
    const [row, column, size] = choice.split('-');
    return t('pad-space', { row: Number(row), column: Number(column), size });
  },
  verdict({ winners, trophy, scores }) {
    if (!winners.length) return t('verdict-lost');
    const prize = trophy ? t('verdict-trophy', { shiny: trophy.shiny }) : t('verdict-no-trophy');
    return `${t('verdict-won', { points: scores[0] })} ${prize}`;
  },
};
