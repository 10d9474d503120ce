// The short facts that several of a club's pages show.
import type { Schemas } from '../../api/types';
import { t } from '../../i18n';

export const ratedLabel = (unrated: Schemas['ClubResult']['unrated']) =>
  unrated ? t(`unrated-${unrated}`) : t('club-rated');

/** Like a year, a rating is written without a separator. */
export const ratingLabel = ({ rating, provisional }: Schemas['Standing']) =>
  `${rating}${provisional ? '?' : ''}`;

export function seasonProgress({ round, rounds, over }: Schemas['SeasonListing']): string {
  if (over) return t('season-finished');
  return round ? t('season-round-of', { round, rounds }) : t('season-starting');
}
