// The rules, in our own words. Figures come from the board, so a custom set reads true.
import type { Board, Effect } from '../types';
import { bonusText, effectsText } from './effects';
import { AREAS, capital, count, list } from './names';

export interface Chapter {
  title: string;
  /** Each paragraph has an icon in its margin. */
  paragraphs: [icon: string, text: string][];
}

export function chapters(board: Board): Chapter[] {
  const { scoring } = board;
  const sealPoints = scoring.seal_points.flatMap((points, seals) =>
    points ? `${points} for a worker with ${seals} seals` : [],
  );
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
          'First you draft three crew cards, keeping one and passing the rest each time. Their corner seals start three of your workers. Then, last player first, you take a pair of starting objectives.',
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
          'The worker itself must have the seals shown at the spot. Seals are never spent, and purple is wild.',
        ],
        ['tk', 'Each temporary knowledge that you spend stands in for one missing seal.'],
        [
          'penalty',
          `If the section already holds any worker, even yours, pay ${count(board.penalty, 'coin')}. With two or three players each diary is a section; with four, each page of the large diaries is. Square glasses never charge.`,
        ],
        [
          'lens',
          `A round or square glass holds any number of workers. A lens holds one, and its owner earns ${count(board.lens_fee, 'coin')} from the bank when a rival uses it.`,
        ],
        [
          'silver',
          `A worker with ${board.silver_seals} seals has the silver distinction, and with ${board.gold_seals} the gold one as well.`,
        ],
        ...Object.entries(board.bonuses).map(([area, { silver, gold }]): [string, string] => [
          '',
          `${AREAS[area] ?? area}: silver, ${bonusText(silver, area)}; gold, ${bonusText(gold, area)}.`,
        ]),
      ],
    },
    {
      title: 'The actions',
      paragraphs: [
        [
          'explore',
          `Explore: move one explorer forward by up to the number, and take what it stops on. Rivals are jumped and not counted. A ribbon pays the first across it, and the first to the end of an island or the ocean gains ${scoring.finish} more points.`,
        ],
        [
          'navigate',
          'Sail: move your ship in the same way, though ships share spaces. Crossing a banner lands one of your explorers on a new island.',
        ],
        [
          'camp',
          'Make camp: on a campsite’s space, pay for a free pitch, take the campsite’s actions, then the reward under that tent. You may have one tent at each campsite.',
        ],
        [
          'letter',
          'Write letters: move stamps from any of your stacks to one envelope. An emptied stack gives its reward. Once the stacks run out, your used stamps can go again.',
        ],
        [
          'academy',
          `Study: take a seal from a scroll for any worker with room. Pay the scroll (${board.scroll_costs.join(', ')} from the top) and the worker’s next slot (${board.seal_costs.join(', ')} from the left).`,
        ],
        [
          'key',
          'Unlock: pay, put your lens on a locked spot, and do its action at once with no seals or penalty. Main pages unlock from the top; special tiles in any order.',
        ],
        [
          'research',
          'Research: stop on a specimen, or study one that the museum displays, to note it on your board for good.',
        ],
        [
          'deliver',
          'Deliver a researched specimen that the museum lacks. Each empty cell in its row and column gives a coin, and each filled one an evolution step. A row’s first delivery takes its coin, and completing a row gives one more step.',
        ],
        [
          'order',
          'Go first: once all workers are out, those who came here move to the front of the turn order, in order of arrival.',
        ],
      ],
    },
    {
      title: 'Objectives and crew',
      paragraphs: [
        [
          'objective',
          `Your reserve holds ${board.reserve_size} objectives. Claim one that you meet at any point of your turn or in the reward phase: put it on any free slot of its colour, pay the slot and take its reward. With a full reserve, a new tile goes onto a slot at once and is paid for then.`,
        ],
        [
          'crew',
          'Claim a crew card when one worker has all its seals. Purple is wild, knowledge does not count, and each worker claims one card at most.',
        ],
      ],
    },
    {
      title: 'After each round',
      paragraphs: [
        [
          'stamp',
          'The envelopes pay from the top: the most stamps take the first reward and the next most the second. Tied players all take it. Everyone rewarded loses half their stamps there, rounded up.',
        ],
        [
          'anchor',
          'The Beagle goal scores, less every lag marker between your ship and the Beagle, to no less than nothing.',
        ],
        [
          'scroll',
          'Workers come home and the Beagle sails on. New objectives are laid out, the top scroll is cleared, and the other seals slide up and are refilled.',
        ],
      ],
    },
    {
      title: 'Final scoring',
      paragraphs: [
        [
          'free-objective',
          `Each claimed objective scores its slot, and the last silver and gold slots together add ${scoring.last_slots}.`,
        ],
        ['gold', `${capital(list(sealPoints))}; ${scoring.all_tents} for pitching every tent.`],
        [
          'evo',
          `Your last book on the evolution track is multiplied by ${scoring.museum_base} plus the number of full museum rows.`,
        ],
        [
          'coin',
          `Every ${scoring.coins_per_point} coins score 1, and each knowledge ${scoring.knowledge}. A tie goes to the one further along the evolution track, then to more coins.`,
        ],
      ],
    },
  ];
}

export const rulesText = {
  icons: 'Other icons',
  icon: (effect: Effect) => capital(effectsText([effect])),
  origins: 'Where the figures come from',
  originsText: [
    'This is an unofficial version of the game by Simone Luciani and Nestore Mangone, with its own art and wording. The names of the crew and the specimens are ours.',
    'Reported, from one public transcription that we could not check against a picture: the map, the diaries’ spots, half of the objective tiles, the scrolls’ and slots’ prices, the tents’ and stacks’ rewards, the seals that crew cards and special tiles need, the museum’s layout and the evolution track.',
    'Designed by us, where nothing was found: the other objective tiles, the lag markers, the bottom spots’ unlock price, the square glasses’ layout, the map’s use for four players, and where the extra specimens and pitches for larger tables lie.',
    'If your box differs, a component file corrects any of these.',
  ],
};
