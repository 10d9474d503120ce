// How long ago something was, and how long there is to go.
import { t } from '../i18n';
import { relative } from '../i18n/format';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function ago(at: number): string {
  const past = Date.now() / 1000 - at;
  const unit = UNITS.find(([, length]) => past >= length);
  return unit ? relative(-Math.floor(past / unit[1]), unit[0]) : t('just-now');
}

export function timeLeft(until: number): string {
  const left = until - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, length]) => left >= 1.9 * length) ?? UNITS[2];
  // Rounded down, but a fresh three days should not read as two.
  return t(`time-left-${unit}`, { count: Math.max(0, Math.floor(left / length + 0.1)) });
}
