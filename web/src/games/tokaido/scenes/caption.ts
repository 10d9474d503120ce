// The caption of a scene. None names a private card.
import { t } from '../messages';
import { pawnName } from '../table';
import { aboutStranger, aboutView, coins, nameOf } from '../text/names';
import type { Board, Frame, Gained } from '../types';
import { gainOf, rollIn } from './happenings';
import type { Staged } from './staging';

function gained(name: string, gain: Gained, board: Board): string {
  const { what, items, amount } = gain;
  switch (what) {
    case 'panorama':
      return t('scene-panorama', { name, part: amount, parts: board.panoramas[items[0]] });
    case 'encounter':
      return t('scene-encounter', { name, ...aboutStranger(items[0]) });
    case 'meal':
      return t('scene-meal', { name, card: nameOf(items[0]) });
    case 'legend':
      return t('scene-legend', { name, card: nameOf(items[0]) });
    case 'souvenirs':
      return t('scene-souvenirs', { name, count: items.length });
    case 'stake':
      return t('scene-stake', { name, coins: coins(-gain.coins) });
    default:
      return t('scene-gained', { name, what });
  }
}

export function captionOf({ board, view, seats }: Frame, scene: Staged): string {
  const { pawn, kind, gains, amulet, passed, finished, shop } = scene;
  const name = pawnName(seats, pawn);
  const roll = rollIn(scene);
  if (finished) {
    const first = gainOf(scene, 'achievement');
    return t(first ? 'scene-finished-first' : 'scene-finished', { name, ...aboutView(finished) });
  }
  if (roll !== undefined) return t('scene-rolled', { name, roll });
  if (amulet) return t('scene-used', { name, amulet });
  // A shop that is passed as it is drawn left no choice.
  if (passed === 'shop' && shop?.length) return t('scene-too-dear', { name });
  if (passed === 'meal' && !view.pawns[pawn].coins) return t('scene-no-coin', { name });
  if (passed) return t('scene-passed', { name, what: passed });
  return gains.length ? gained(name, gains[0], board) : t('scene-arrived', { name, kind });
}
