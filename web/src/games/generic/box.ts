// A game with no words of its own shows its score pad by the ids that it uses.
import { sentenceCase } from '../../i18n/format';
import type { BoxWords } from '../contract';

export const boxWords: BoxWords<unknown> = {
  dealt: ({ what, items, details = [], seat }, _, names) => ({
    title: sentenceCase(what),
    help: names[seat ?? -1],
    lines: items.map((text, at) => ({ label: details[at], text })),
  }),
  section: (section) => ({ title: sentenceCase(section) }),
  field: ({ section, subject }) => sentenceCase(subject || section),
  choice: (_, choice) => sentenceCase(choice),
  award: sentenceCase,
};
