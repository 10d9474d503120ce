// Sentences for the log. None names a private card, because a device may be shared.
import type { Gained } from '../types';
import { coins, listed, nameOf, points, stranger } from './cards';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

function gain(event: Gained): string {
  if (event.coins <= 0) return event.points ? ` and scores ${points(event.points)}` : '';
  return ` and gains ${listed([event.points ? points(event.points) : '', coins(event.coins)].filter(Boolean))}`;
}

const price = (event: Gained) => (event.coins ? `for ${coins(-event.coins)}` : 'for free');
const within = (who: string) => who.replace(/^The neutral/, 'the neutral');

function gift(who: string, event: Gained): string {
  const fromBank = event.amount + event.coins;
  if (!fromBank) return `${who} gives the temple ${coins(event.amount)}${gain(event)}.`;
  const scored = event.points ? `, for ${points(event.points)}` : '';
  return event.coins
    ? `${who} gives the temple ${coins(-event.coins)} and the bank adds ${fromBank}${scored}.`
    : `The bank gives the temple ${coins(fromBank)} in ${within(who)}’s name${scored}.`;
}

export const log = {
  neutral: 'The neutral pawn',
  linedUp: (who: string, change: number) =>
    `${who} joins the starting line${change ? ` and ${change > 0 ? 'gains' : 'gives up'} ${coins(Math.abs(change))}` : ''}.`,
  moved: (who: string, place: string) => `${who} walks to ${place}.`,
  movedNeutral: (who: string, place: string) => `${who} sends the neutral pawn to ${place}.`,
  shop: (cards: string[]) =>
    cards.length ? `The shop offers ${listed(cards.map(nameOf))}.` : 'The shop is sold out.',
  passed: {
    shop: (who: string) => `${who} buys nothing.`,
    meal: (who: string) => `${who} goes without a meal.`,
    offer: (who: string) => `${who} turns down the free dish.`,
    discard: () => 'The neutral pawn takes a dish off the menu.',
    empty_deck: (who: string) => `${who} finds no card left to draw.`,
  },
  gained(who: string, event: Gained): string {
    const things = listed(event.items.map(nameOf));
    const sentences: Record<Gained['what'], () => string> = {
      traveler: () => `${who} travels as ${things}, with ${coins(event.coins)}.`,
      farm: () => `${who} earns ${coins(event.coins)}.`,
      panorama: () =>
        `${who} paints part ${event.amount} of the ${things.toLowerCase()} panorama${gain(event)}.`,
      spring: () => `${who} bathes${gain(event)}.`,
      gift: () => gift(who, event),
      souvenirs: () => `${who} buys ${things} ${price(event)}${gain(event)}.`,
      free_souvenir: () => `${who} is given a souvenir, ${things},${gain(event) || ' to keep'}.`,
      encounter: () => `${who} meets ${stranger(event.items[0])}${gain(event)}.`,
      meal: () => `${who} dines on ${things.toLowerCase()} ${price(event)}${gain(event)}.`,
      achievement: () => `${who} wins the ${things} achievement${gain(event)}.`,
      temple_rank: () =>
        `${who} ranks ${ORDINALS[event.amount - 1]} among the temple’s donors${gain(event)}.`,
    };
    return sentences[event.what]();
  },
};
