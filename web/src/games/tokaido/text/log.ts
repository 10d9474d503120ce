// Sentences for the log. A shared device is sent only what everyone saw.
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

const secret = (what: string, [id]: string[]) => (id ? `the ${what} ${nameOf(id)}` : null);
const roll = ({ amount, coins: won }: Gained) =>
  `rolls ${amount} and ${won ? `wins ${coins(won)}` : 'wins nothing'}`;

export const log = {
  neutral: 'The neutral pawn',
  linedUp: (who: string, change: number) =>
    `${who} joins the starting line${change ? ` and ${change > 0 ? 'gains' : 'gives up'} ${coins(Math.abs(change))}` : ''}.`,
  moved: (who: string, place: string) => `${who} walks to ${place}.`,
  movedNeutral: (who: string, place: string) => `${who} sends the neutral pawn to ${place}.`,
  shop: (cards: string[]) =>
    cards.length ? `The shop offers ${listed(cards.map(nameOf))}.` : 'The shop is sold out.',
  dealt: {
    amulets: (who: string) => `${who} looks through the amulets.`,
    calligraphy: (who: string) => `${who} looks through the calligraphy.`,
  } as Record<string, ((who: string) => string) | undefined>,
  passed: {
    shop: (who: string) => `${who} buys nothing.`,
    meal: (who: string) => `${who} goes without a meal.`,
    offer: (who: string) => `${who} turns down the free dish.`,
    discard: () => 'The neutral pawn takes a dish off the menu.',
    empty_deck: (who: string) => `${who} finds no card left to draw.`,
    option: (who: string) => `${who} passes up the option.`,
    stack: (who: string) => `${who} buys no card.`,
    vitality: () => null,
  },
  used: (who: string, amulet: string) => `${who} uses the ${nameOf(amulet)} amulet.`,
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
      cherry: () => `${who} admires a cherry tree${gain(event)}.`,
      bathhouse: () => `${who} visits the bathhouse ${price(event)}${gain(event)}.`,
      stake: () => `${who} stakes ${coins(-event.coins)}.`,
      gamble: () => `${who} ${roll(event)}.`,
      fortune: () => `${who} ${roll(event)}.`,
      legend: () => `${who} buys the legendary ${things} ${price(event)}${gain(event)}.`,
      amulet: () => `${who} buys ${secret('amulet', event.items) ?? 'an amulet'} ${price(event)}.`,
      calligraphy: () =>
        `${who} buys ${secret('calligraphy', event.items) ?? 'a calligraphy'} ${price(event)}.`,
      devotion: () => `By Devotion, ${who} gives the temple ${coins(event.amount)}${gain(event)}.`,
      bonus: () => `${who} stops here${gain(event)} by the traveler’s power.`,
      calligraphy_score: () =>
        `${who} shows the calligraphy ${things}, for ${points(event.points)}.`,
    };
    return sentences[event.what]();
  },
};
