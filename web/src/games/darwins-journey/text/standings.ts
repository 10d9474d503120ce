// How far a player has come with an objective, a crew card or a row of seals.
import { capital } from '../../../i18n/format';
import { t } from '../messages';
import type { Board, HeldCrew, Need } from '../types';
import { countedText, sealsText, sentences } from './names';

export function needLine({ what, count }: Need, have: number | undefined): string {
  const need = capital(countedText(what, count));
  if (have === undefined) return need;
  return have >= count ? t('need-met', { need }) : t('need-progress', { need, have, count });
}

export function crewStanding(held: HeldCrew): string {
  const { claimed_by: host, closest_worker: worker, short, missing } = held;
  if (host !== null) return t('crew-claimed', { worker: host });
  if (worker === null) return t('crew-out-of-reach');
  if (!short) return t('crew-claimable', { worker });
  const wild = missing.length - short;
  return sentences(
    t('crew-short', { worker, count: short, seals: sealsText(missing) }),
    wild > 0 && t('wild-stands-in', { count: wild }),
  );
}

export function sealSlotLines(board: Board, slot: number): string[] {
  const [coins, points] = [board.seal_costs[slot - 1], board.scoring.seal_points[slot]];
  return [
    coins > 0 && t('seal-slot-cost', { coins }),
    slot === board.silver_seals && t('seal-slot-silver'),
    slot === board.gold_seals && t('seal-slot-gold'),
    points > 0 && t('seal-slot-scores', { seals: slot, points }),
  ].filter((line) => line !== false);
}
