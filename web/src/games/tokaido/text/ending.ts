// The words of the finale and of the journeys' scrolls.
import type { SeatInfo } from '../../contract';
import type { Award, Board, Frame } from '../types';
import { coins, counted, listed, nameOf, points, stranger, town } from './cards';
import { calligraphyEffect } from './crossroads-cards';

const glossed = (name: string, gloss?: string) =>
  gloss ? `${name} (${gloss.toLowerCase()})` : name;
const prizeName = (id: string) => (id === 'temple' ? 'The temple’s thanks' : nameOf(id));

function earnedBy({ id, tally }: Award): string {
  const deeds: Record<string, string> = {
    gourmet: `meals worth ${coins(tally)}`,
    bather: counted(tally, 'hot spring'),
    chatterbox: counted(tally, 'encounter'),
    collector: counted(tally, 'souvenir'),
    temple: `a gift of ${coins(tally)}`,
  };
  return deeds[id];
}

export const ending = {
  unroll: 'Unroll the journeys',
  journeys: 'The journeys',
  results: 'Results',
  journeyOf: (who: string) => `${who}’s journey`,
  scrollOf: (who: string, part: number, parts: number) =>
    `${who}’s scroll${parts > 1 ? `, part ${part} of ${parts}` : ''}`,

  arrival: (board: Board) => [
    `${town(board, board.end)} at last`,
    'What everyone saw, ate and bought on the way.',
  ],
  round(awards: Award[], seats: SeatInfo[]) {
    const [first] = awards;
    const scoring = (award: Award) => `${seats[award.pawn].name} scores ${award.points}`;
    const names = listed(awards.map(({ pawn }) => seats[pawn].name));
    return [
      prizeName(first.id),
      first.id === 'temple'
        ? `${listed([...awards].sort((a, b) => b.tally - a.tally).map(scoring))}.`
        : `${names}, for ${earnedBy(first)}${awards.length > 1 ? ' each' : ''}.`,
    ];
  },
  revealed: ({ id, pawn, points: scored }: Award, { board, seats }: Frame) => [
    nameOf(id),
    `${points(scored)} to ${seats[pawn].name}. ${calligraphyEffect(board, id)}`,
  ],
  unrevealed: 'A calligraphy, still to be shown',
  verdict({ view, seats }: Frame) {
    const winners = view.ending?.winners ?? [];
    const names = listed(winners.map((seat) => seats[seat].name));
    const best = Math.max(...view.pawns.map((pawn) => pawn.points));
    const level = view.pawns.filter((pawn) => !pawn.neutral && pawn.points === best).length;
    if (winners.length > 1) return [`${names} share the win`, `They have ${points(best)} each.`];
    return [
      `${names} wins`,
      level > 1
        ? `Level on ${points(best)}, but with more achievements.`
        : `The richest journey scored ${points(best)}.`,
    ];
  },
  prize: (award: Award) => `${prizeName(award.id)}: ${points(award.points)}`,
  earnedBy: (award: Award) => `For ${earnedBy(award)}.`,
  firstView: (id: string) => `First to finish the ${nameOf(id).toLowerCase()} panorama`,

  caption: (id: string) => (id.startsWith('guide-') ? 'Guide' : nameOf(id)),
  met: (id: string) => `Met ${stranger(id)}`,
  bought: (name: string, gloss?: string) => `Bought ${glossed(name, gloss)}`,
  given: (name: string, gloss?: string) => `Was given ${glossed(name, gloss)}`,
  ate: (name: string, gloss?: string) => `Ate ${glossed(name, gloss)}`,
  painted: (id: string, part: number, parts: number) =>
    `Painted the ${nameOf(id).toLowerCase()}, part ${part} of ${parts}`,
  bathed: 'Bathed in a hot spring',
  admired: 'Admired a cherry tree',
  bathhouse: 'Bathed in a bathhouse',
  boughtAmulet: 'Bought an amulet',
  boughtCalligraphy: 'Bought a calligraphy',
  roll: (roll: number) => `Rolled ${roll}`,
  gambled: (roll: number) => `Gambled, and rolled ${roll}`,
  used: (id: string) => `Used the amulet of ${nameOf(id)}`,
  worked: 'Worked on a farm',
  looked: 'Looked round, and took nothing',
  hungry: 'Went without a meal',
  noMeal: 'No meal',
};
