// Names that nobody chose. The server stores them in English, and each reader sees their own words.
import type { GameListing, Schemas } from '../api/types';
import { t } from '../i18n';

export const STORED_UNNAMED = 'Player';
const STORED_OPPONENT = 'The game';

export const storedSeatName = (seat: number) => `${STORED_UNNAMED} ${seat + 1}`;

export const unnamedSeat = (seat: number) => t('numbered-player', { number: seat + 1 });

export function defaultName({ kind, number }: Schemas['DefaultName']): string {
  return number === null ? t(`unnumbered-${kind}`) : t(`numbered-${kind}`, { number });
}

export const playerName = (stored: string) =>
  stored === STORED_UNNAMED ? t('unnumbered-player') : stored;

export const personName = ({ name, default_name }: Schemas['Person']) =>
  default_name ? defaultName(default_name) : name;

export const botLabel = (bot: string) => t.find(`bot-level-${bot}`) ?? t('bot-added', { bot });

export function opponentOf({ name, opponent }: GameListing): string {
  return t.find(`opponent-${name}`) ?? (opponent === STORED_OPPONENT ? t('the-game') : opponent);
}
