// Sentences for the log. None names a private card, because a device may be shared.
import type { Gained } from '../types';
import { coins, listed, nameOf, points } from './cards';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

function gain(event: Gained): string {
  const gains = [
    event.points && points(event.points),
    event.coins > 0 && coins(event.coins),
  ].filter((part) => typeof part === 'string');
  return gains.length ? `, for ${listed(gains)}` : '';
}

const price = (event: Gained) => (event.coins ? `for ${coins(-event.coins)}` : 'for free');

export const log = {
  linedUp: (who: string, change: number) =>
    `${who} joins the starting line${change ? ` with ${coins(Math.abs(change))} ${change > 0 ? 'more' : 'less'}` : ''}.`,
  moved: (who: string, place: string) => `${who} walks to ${place}.`,
  movedNeutral: (who: string, place: string) => `${who} sends the neutral pawn to ${place}.`,
  shop: (cards: string[]) =>
    cards.length ? `The shop shows ${listed(cards.map(nameOf))}.` : 'The shop is sold out.',
  passed: {
    shop: (who: string) => `${who} buys nothing.`,
    meal: (who: string) => `${who} goes without a meal.`,
    offer: (who: string) => `${who} turns down the free dish.`,
    discard: () => 'The neutral pawn takes a dish off the menu.',
    empty_deck: (who: string) => `${who} finds no card left to draw.`,
  },
  gained(who: string, event: Gained): string {
    const things = listed(event.items.map(nameOf));
    return {
      traveler: `${who} travels as ${things}, with ${coins(event.coins)}.`,
      farm: `${who} earns ${coins(event.coins)}.`,
      panorama: `${who} paints part ${event.amount} of the ${things.toLowerCase()}${gain(event)}.`,
      spring: `${who} bathes${gain(event)}.`,
      gift:
        event.amount === -event.coins
          ? `${who} gives the temple ${coins(event.amount)}${gain(event)}.`
          : `${who}’s gift to the temple grows by ${coins(event.amount)}${gain(event)}.`,
      souvenirs: `${who} buys ${things} ${price(event)} and scores ${event.points}.`,
      free_souvenir: `${who} is given ${things}${gain(event)}.`,
      encounter: `${who} meets the ${things}${gain(event)}.`,
      meal: `${who} dines on ${things} ${price(event)} and scores ${event.points}.`,
      achievement: `${who} wins the ${things} achievement${gain(event)}.`,
      temple_rank: `${who} comes ${ORDINALS[event.amount - 1]} at the temple${gain(event)}.`,
    }[event.what];
  },
};
