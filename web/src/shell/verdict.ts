// Who won a finished game, in words: rivals, a team, or one player with or without an opponent.
import type { GameListing } from '../api/types';
import { t } from '../i18n';
import { opponentOf } from './names';

interface Result {
  scores: number[];
  opponent_score: number | null;
  winners: number[];
}

/** Whether the seats compete for the win. A team or a lone player wins or loses as one. */
export function hasRivals({ cooperative }: GameListing, { scores }: Result): boolean {
  return !cooperative && scores.length > 1;
}

/** The title of the results. */
export function headlineOf(listing: GameListing, names: string[], result: Result): string {
  const { scores, opponent_score, winners } = result;
  const won = winners.length > 0;
  if (opponent_score !== null && names.length === 1) {
    const own = { name: names[0], points: scores[0] };
    const other = { name: opponentOf(listing), points: opponent_score };
    const [winner, loser] = won ? [own, other] : [other, own];
    return t('end-beats', {
      winner: winner.name,
      loser: loser.name,
      high: winner.points,
      low: loser.points,
    });
  }
  if (!hasRivals(listing, result)) return won ? t('end-team-won') : t('end-team-lost');
  return t('end-winners', { names: winners.map((seat) => names[seat]), count: winners.length });
}

/** Whether someone lost with as many points as the winner. */
export function isTieBroken({ scores, opponent_score, winners }: Result): boolean {
  if (opponent_score !== null) return opponent_score === Math.max(...scores);
  return scores.some((score, seat) => !winners.includes(seat) && score === scores[winners[0]]);
}
