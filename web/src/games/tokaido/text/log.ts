// Sentences for the log. A shared device is sent only what everyone saw.
import type { SeatInfo } from '../../contract';
import { t } from '../messages';
import { pawnName } from '../table';
import type { Board, Event, Gained } from '../types';
import { sentences } from './effects';
import { aboutPlace, aboutStranger, aboutView, coins, gainsOf, nameOf, points } from './names';

function gift(event: Gained, name: string): string {
  const [own, added] = [-event.coins, event.amount + event.coins];
  const values = { name, added, coins: coins(own || added), points: points(event.points) };
  if (!added) return t('log-gift', values);
  return t(own ? 'log-gift-with-bank' : 'log-gift-from-bank', values);
}

function gained(event: Gained, name: string): string {
  const { what, items, amount } = event;
  const gains = gainsOf(event);
  const brings = gains.length > 0 && t('log-brings', { gains });
  const values = {
    name,
    cards: items.map(nameOf),
    secret: !items.length,
    points: points(event.points),
    coins: coins(what === 'devotion' ? amount : event.coins),
    cost: coins(Math.abs(event.coins)),
    free: !event.coins,
    gains: gains.length ? gains : points(0),
    rank: amount,
  };
  switch (what) {
    case 'gift':
      return gift(event, name);
    case 'panorama':
      return t('log-panorama', { ...values, ...aboutView(items[0]), part: amount });
    case 'encounter':
      return sentences(t('log-encounter', { name, ...aboutStranger(items[0]) }), brings);
    case 'legend':
      return sentences(t('log-legend', values), brings);
    case 'gamble':
    case 'fortune':
      return t('log-roll', { ...values, roll: amount, won: event.coins > 0 });
    default:
      return t(`log-${what}`, values);
  }
}

export function narrate(event: Event, board: Board, seats: SeatInfo[]): string | null {
  const name = pawnName(seats, event.pawn);
  const neutral = event.pawn >= seats.length;
  switch (event.kind) {
    case 'dealt':
      return t.find(`log-dealt-${event.what}`, { name }) ?? null;
    case 'lined_up': {
      if (neutral) return t('log-neutral-lined-up');
      const change = event.coins > 0 ? 'gain' : event.coins < 0 ? 'loss' : 'none';
      return t('log-lined-up', { name, change, coins: coins(Math.abs(event.coins)) });
    }
    case 'moved':
      return t(neutral ? 'log-moved-neutral' : 'log-moved', {
        name: pawnName(seats, event.seat),
        ...aboutPlace(board, event.space),
      });
    case 'shop':
      return event.cards.length ? t('log-shop', { cards: event.cards.map(nameOf) }) : t('sold-out');
    case 'passed':
      return event.what === 'vitality' ? null : t(`log-passed-${event.what}`, { name });
    case 'used':
      return t('log-used', { name, card: nameOf(event.amulet) });
    case 'gained':
      // The bank's gift at a temple is all that the neutral pawn ever gains.
      return neutral ? t('log-gift-neutral', { coins: coins(event.amount) }) : gained(event, name);
  }
}
