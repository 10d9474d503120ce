// The rules, in our own words. Figures come from the board, so a custom set reads true.
import type { Board, Effect } from '../types';
import { bonusText, deedText, effectsHelp, givesText } from './effects';
import { AREAS, capital, count, list, spotName } from './names';
import { type Chapter, soloChapters } from './solo-rules';

export function chapters(board: Board): Chapter[] {
  const { scoring, alfred } = board;
  const sealPoints = scoring.seal_points.flatMap((points, seals) =>
    points ? `${count(points, 'point')} for each worker with ${count(seals, 'seal')}` : [],
  );
  const squares = board.spots.filter(({ area }) => area === 'square');
  return [
    {
      title: 'The voyage',
      paragraphs: [
        [
          'beagle',
          `You follow the Beagle through the Galápagos for ${board.rounds} rounds. Whoever has the most points at the end wins.`,
        ],
        [
          'crew',
          alfred
            ? 'First you keep three of five crew cards, whose corner seals start three of your workers, and take one of two pairs of starting objectives. Your rival is Alfred, whose own rules are further down this page.'
            : 'First you draft three crew cards, keeping one and passing the rest each time. Their corner seals start three of your workers. Then, in reverse turn order, each player takes a pair of starting objectives.',
        ],
        [
          'worker',
          'In a round, players take turns to place one worker and do its spot’s actions, until every worker is out. Actions come in any order, any may be skipped, and one may pay for the next.',
        ],
      ],
    },
    {
      title: 'Placing a worker',
      paragraphs: [
        [
          'seal-green',
          'The worker itself must have the seals shown at the spot. Seals are never spent. A purple seal is wild here and for crew cards, but never counts for an objective or a Beagle goal.',
        ],
        ['tk', 'Each temporary knowledge that you spend stands in for one missing seal.'],
        [
          'penalty',
          `If the section already holds any worker, even yours, pay ${count(board.penalty, 'coin')}. ${alfred ? 'Each diary is a section.' : 'With two or three players each diary is a section; with four, each page of the large diaries is.'} Square glasses never charge.`,
        ],
        [
          'lens',
          `A round or square glass holds any number of workers. A lens holds one, and its owner earns ${count(board.lens_fee, 'coin')} from the bank when a rival uses it.`,
        ],
        [
          'silver',
          `A worker with at least ${count(board.silver_seals, 'seal')} has the silver distinction, and with ${board.gold_seals} the gold one as well. They count only where that worker is placed.`,
        ],
        ...Object.entries(board.bonuses).map(([area, { silver, gold }]): [string, string] => [
          '',
          `${AREAS[area] ?? area}: silver gives ${bonusText(silver, area)}, and gold adds ${bonusText(gold, area)}.`,
        ]),
      ],
    },
    {
      title: 'The actions',
      paragraphs: [
        [
          'explore',
          `Explore: move one explorer forward by up to the number shown, and take what it stops on. A space with a rival is jumped and not counted, except an island’s last. A ribbon pays only the first explorer across it, and the first to the end of an island or the ocean gains ${count(scoring.finish, 'more point')}.`,
        ],
        [
          'navigate',
          'Sail: move your ship in the same way, though ships share spaces. Reaching or passing a banner lands one of your explorers on its island, if you have none there.',
        ],
        [
          'camp',
          'Make camp: when you stop at a campsite, you may pay for its cheapest empty pitch and put a tent there. Take the campsite’s reward, then any reward under that tent. With no tent you get neither, and you may have only one at each campsite.',
        ],
        [
          'letter',
          'Write letters: move up to the number of stamps shown from any of your stacks to one envelope. An emptied stack gives its reward. Once the stacks run out, your used stamps can go again.',
        ],
        [
          'academy',
          `Study: take a seal from a scroll for any worker with room. Pay for the scroll (${board.scroll_costs.join(', ')} from the top) and the worker’s next slot (${board.seal_costs.join(', ')} from the left).`,
        ],
        [
          'key',
          'Unlock: pay, put your lens on a locked spot, and do its action at once with no seals and no penalty for its diary. The spots of a main page unlock from the top down, and special tiles in any order.',
        ],
        [
          'research',
          'Research: stop on a specimen, or study one that the museum displays, to note it on your board for good.',
        ],
        [
          'deliver',
          'Deliver: give the museum a specimen that you have researched and that it lacks. Each other empty cell in its row and column gives a coin, and each filled one an evolution step. A row’s first delivery takes its coin, and completing a row gives one more step.',
        ],
        [
          'order',
          alfred
            ? 'Alfred always goes first, so the turn order spot does not change the order.'
            : 'Go first: once all workers are out, those who came here move to the front of the turn order, in order of arrival. The new order already holds for this round’s rewards.',
        ],
        ...squares.map(({ id, effects }): [string, string] => [
          '',
          `${capital(spotName(id))} ${givesText(effects)}.`,
        ]),
      ],
    },
    {
      title: 'Objectives and crew',
      paragraphs: [
        [
          'objective',
          `Your reserve holds ${board.reserve_size} objectives. Claim one that you meet at any point of your turn or in the reward phase: put it on any empty slot of its colour, pay for the slot and take its reward. You spend nothing that it asks for. With a full reserve, a new tile goes straight onto a slot: you pay now, and claim it there later.`,
        ],
        [
          'crew',
          'Claim a crew card at the same moments, once one worker has all the seals that it shows. Purple is wild, knowledge does not count, and each worker claims one card at most.',
        ],
      ],
    },
    {
      title: 'After each round',
      paragraphs: [
        [
          'stamp',
          'The envelopes pay from the top: the most stamps take the first reward and the next most the second. You need a stamp there to take either. Tied players all take their place’s reward, and a tie for first does not cancel second. Everyone in first or second place then loses half their stamps there, rounded up.',
        ],
        [
          'anchor',
          'Everyone scores the round’s Beagle goal, less the number on each lag marker between their ship and the Beagle. A goal never scores less than nothing.',
        ],
        [
          'scroll',
          'Workers come home and the Beagle sails on. New objectives are laid out, the top scroll is cleared, the other seals slide up, and the gaps are filled while the supply lasts.',
        ],
      ],
    },
    {
      title: 'Final scoring',
      paragraphs: [
        [
          'free-objective',
          `Each claimed objective scores the points on its slot. Claiming both the last silver and the last gold slot adds ${count(scoring.last_slots, 'point')}.`,
        ],
        [
          'gold',
          `You score ${list([...sealPoints, `${count(scoring.all_tents, 'point')} for pitching every tent`])}.`,
        ],
        [
          'evo',
          `Take the number on the last book that you reached on the evolution track. Each book scores ${count(scoring.museum_base, 'point')}, and 1 more for every full row of the museum.`,
        ],
        [
          'coin',
          `You score 1 point for every ${count(scoring.coins_per_point, 'coin')}, and ${scoring.knowledge} for each temporary knowledge. A tie goes to the player furthest along the evolution track, then to the one with the most coins.`,
        ],
      ],
    },
    ...soloChapters(board),
  ];
}

export const provenance =
  'Some standard components are reported by players or designed by us, as Alfred’s cards and boards are, so they may differ from the box. The rules page says which.';

export const rulesText = {
  icons: 'Other icons',
  icon: (effect: Effect) => [`${capital(deedText(effect))}.`, ...effectsHelp([effect])].join(' '),
  origins: 'Where the figures come from',
  originsText: [
    'This is an unofficial version of the game by Simone Luciani and Nestore Mangone, with its own art and wording. The names of the crew and the specimens are ours.',
    'Reported, from one public transcription that we could not check against a picture: the map, the diaries’ spots, half of the objective tiles, the scrolls’ and slots’ prices, the tents’ and stacks’ rewards, the seals that crew cards and special tiles need, the museum’s layout and the evolution track.',
    'Designed by us, where nothing was found: the other objective tiles, the lag markers, the bottom spots’ unlock price, the square glasses’ layout, the map’s use for four players, where the extra specimens and pitches for larger tables lie, and Alfred’s cards and boards.',
    'If your box differs, a component file corrects any of these.',
  ],
};
