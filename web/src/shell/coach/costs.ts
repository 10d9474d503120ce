// What a move or a habit lost, in words.
import type { Schemas } from '../../api/types';
import type { AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { list, percent, sentenceCase } from '../../i18n/format';
import { bonusLabel } from './chances';

/** Of the chances to win and to do better, and of the score. */
type Cost = { cost: number; bonus: number; points: number };
type About = { game: AnyGame; team: boolean };

const DECIDING_CHANCE = 0.05;
const SUMMED_TIMES = 3;

/** A team plays for a result, and anyone else for points. */
function amountOf({ cost, bonus, points }: Cost, { game, team }: About): string {
  if (cost >= 0.01 && (team || points < 0.5))
    return t(team ? 'amount-of-trophy' : 'amount-of-win', { percent: percent(cost) });
  if (bonus >= 0.01)
    return t('amount-of-bonus', { percent: percent(bonus), result: bonusLabel(game) });
  return points >= 0.5 ? t('points', { points: Math.round(points) }) : '';
}

/** Empty if it is too small to name. A loss can be small in points, and yet decide the game. */
export function lossOf(loss: Cost, about: About): string {
  const decides = !about.team && loss.points >= 0.5 && loss.cost >= DECIDING_CHANCE;
  const chance = decides && t('amount-of-win', { percent: percent(loss.cost) });
  return list([amountOf(loss, about), chance]);
}

export function habitText(found: Schemas['Habit'], name: string | null, about: About): string {
  const { times, cost, bonus, points } = found;
  const habit = about.game.coach?.habits[found.name] ?? sentenceCase(found.name);
  const did = name ? t('habit-of', { name, times, habit }) : t('habit-own', { times, habit });
  // A sum of many would count over and over a chance that stayed open.
  const n = times > SUMMED_TIMES ? times : 1;
  const loss = amountOf({ cost: cost / n, bonus: bonus / n, points: points / n }, about);
  return loss ? `${did} ${t(n > 1 ? 'habit-cost-each' : 'habit-cost', { loss })}` : did;
}
