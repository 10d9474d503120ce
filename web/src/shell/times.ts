// How long ago something was, and how long there is to go.
import { t } from '../i18n';
import { timeUntil, when } from '../i18n/format';

export const ago = (at: number) => (Date.now() / 1000 - at < 60 ? t('just-now') : when(at));

export function timeLeft(until: number): string {
  const { unit, count } = timeUntil(until);
  return t(`time-left-${unit}`, { count });
}
