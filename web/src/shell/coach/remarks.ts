// What the coach says of a move. A game words its own reasons, sources and reminders.
import type { Schemas } from '../../api/types';
import type { AnyFrame, AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { capital } from '../../i18n/format';
import { bonusLabel, chanceText } from './chances';

const NOTABLE_CHANCE = 0.015;

function sentences(remark: Schemas['Remark'], game: AnyGame, frame: AnyFrame) {
  switch (remark.kind) {
    case 'equal':
      return [t('remark-equal')];
    case 'prospects': {
      const { score, place, chance, goal, bonus } = remark;
      return [
        t('remark-score', { points: Math.round(score) }),
        place !== null && t('remark-place', { place }),
        chance !== null && t(`remark-chance-${goal}`, { chance: chanceText(chance) }),
        bonus &&
          t('remark-bonus', {
            chance: chanceText(bonus.chance),
            result: bonusLabel(game, bonus.name),
          }),
      ];
    }
    case 'loss': {
      const { better, played, goal, margin, source } = remark;
      return [
        better - played >= NOTABLE_CHANCE &&
          t(`remark-loss-${goal}`, { better: chanceText(better), played: chanceText(played) }),
        margin &&
          t(`remark-margin-${margin.of}-${margin.better ? 'better' : 'worse'}`, {
            points: Math.round(margin.points),
          }),
        source &&
          t('remark-source', {
            points: Math.round(10 * source.points) / 10,
            source: game.sourceLabel(source.name),
          }),
      ];
    }
    case 'bonus_loss': {
      const [better, played] = [remark.better, remark.played].map(chanceText);
      return [t('remark-bonus-loss', { better, played, result: bonusLabel(game, remark.name) })];
    }
    case 'worse_gamble':
      return [
        t(remark.alone ? 'remark-odds-better' : 'remark-odds-this-turn', { times: remark.better }),
        t('remark-odds-played', { times: remark.played }),
      ];
    case 'reminders':
      return (['better', 'played'] as const).map((move) => {
        const target = remark[move] && game.narrate(remark[move], frame.board, frame.seats);
        return target ? t(`remark-target-${move}`, { target }) : null;
      });
  }
}

export function remarksText(remarks: Schemas['Remark'][], game: AnyGame, frame: AnyFrame): string {
  // A sentence may open with a chance such as "over 99%".
  return remarks
    .flatMap((remark) => sentences(remark, game, frame))
    .flatMap((sentence) => (sentence ? capital(sentence) : []))
    .join(' ');
}

/** The one reason for a move. Where the game has none, it is the move's cost and gain. */
export function reasonText(
  why: Schemas['Reason'] | null | undefined,
  move: string[],
  game: AnyGame,
  frame: AnyFrame,
): string {
  const own = why && game.coach?.reasons[why.name]?.(why);
  return own || (game.explainAction?.(move[0], frame, move.slice(1)) ?? '');
}
