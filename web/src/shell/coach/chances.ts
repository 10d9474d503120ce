// A chance in words.
import type { AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { percent, sentenceCase } from '../../i18n/format';

/** What is not certain never reads as 0% or 100%. */
export function chanceText(share: number): string {
  if (share > 0.99 && share < 1) return t('chance-over', { percent: percent(0.99) });
  return share > 0 && share < 0.01 ? t('chance-under', { percent: percent(0.01) }) : percent(share);
}

/** `code` is the advisor's own name for it. */
export const bonusLabel = (game: AnyGame, code?: string) =>
  game.bonusLabel ?? (code ? sentenceCase(code) : t('special-result'));
