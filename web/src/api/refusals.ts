// Words a refusal. A test holds the catalogue to the server's list of keys and values.
import { t } from '../i18n';
import type { Schemas } from './types';

/** A value that could be of several types has a problem for each, and the first will do. */
function fieldProblems(problems: Schemas['FieldProblem'][]): string {
  const firsts = problems.filter((one) => problems.find(({ key }) => key === one.key) === one);
  const lines = firsts.map(({ key, kind, values }) => {
    const field = t.find(`field-${key}`) ?? key;
    return (
      t.find(`fault-${kind}`, { ...values, field }) ?? t('fault-other', { field, error: kind })
    );
  });
  return lines.join('\n');
}

/** Only a newer server has keys that this page lacks, and the page is then about to reload. */
export function refusalText({ key, values, code }: Schemas['Problem']): string {
  if (values.problems) return fieldProblems(values.problems);
  return t.find(`refusal-${key}`, values) ?? t('refused', { code });
}
