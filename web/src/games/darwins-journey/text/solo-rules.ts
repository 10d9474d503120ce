// The rules of the game against Alfred, in our own words and with his board's own figures.
import type { AlfredBoard, Board, Effect } from '../types';
import { effectsText } from './effects';
import { count, list, ordinal, rowName } from './names';

export interface Chapter {
  title: string;
  /** Each paragraph has an icon in its margin. */
  paragraphs: [icon: string, text: string][];
}

const TITLE = 'Alone against Alfred';
const WHO =
  'Alfred is an opponent who needs nobody to play him: a card and a fixed procedure settle all that he does.';
const OURS =
  'His procedure is the printed one, with a few gaps filled by us. We found no copy of his cards or boards, so those are designed by us, and will differ from the box.';

const quoted = (effects: Effect[]) => `“${effectsText(effects)}”`;

function setUp(alfred: AlfredBoard, board: Board): Chapter {
  return {
    title: TITLE,
    paragraphs: [
      [
        'crew',
        `${WHO} This game uses his ${alfred.level} board. The rules for two players hold, but he always goes first, and the special diary has no bottom row.`,
      ],
      ['', OURS],
      [
        'beagle',
        `In place of each Beagle goal he scores ${count(alfred.goal_rate, 'point')} × the number of the round, less his lag markers. Envelopes and the final scoring treat him as a player.`,
      ],
      [
        'vp',
        'You win with more points than he has. If you are level you need more evolution steps, and failing that more coins. If all is level, he wins.',
      ],
      [
        'coin',
        `He holds at most ${count(alfred.max_coins, 'coin')}, and each one over is a bonus step. He has no crew, objectives or distinctions, and takes ${count(alfred.knowledge_coins, 'coin')} in place of each temporary knowledge. A lens pays its owner ${count(board.lens_fee, 'coin')} as usual.`,
      ],
      [
        'bonus',
        `Bonus steps move his marker round a loop of ${count(alfred.bonus_spaces, 'space')}. Bonus cards lie on spaces ${list(alfred.card_spaces.map(String))}: on entering one he does what it shows for the round. Entering the last space scores ${count(alfred.lap_points, 'point')}.`,
      ],
      ...Object.entries(alfred.bonus_cards).map(([id, rounds]): [string, string] => [
        '',
        `Bonus card ${id} shows, round by round: ${list(rounds.map(quoted))}.`,
      ]),
    ],
  };
}

function turn(alfred: AlfredBoard, board: Board): Chapter {
  const cards = Object.values(alfred.cards);
  const deliveries = cards.filter((card) => card.some(({ kind }) => kind === 'deliver')).length;
  return {
    title: 'Alfred’s turn',
    paragraphs: [
      [
        'again',
        `He draws one of his ${count(cards.length, 'card')}, and does the first thing on it that he can. It then stays face up, even into the next round. Once the ${count(deliveries, 'card')} with a delivery ${deliveries === 1 ? 'is' : 'are'} up, they all return. Outside the main diaries he uses his lowest unused worker.`,
      ],
      [
        'worker',
        `Diaries: he tries his unused workers in the card’s order. One can go to an open main spot of a colour in its row, if he can pay ${count(board.penalty, 'coin')} for a crowded diary and ${alfred.seal_price} for each missing seal. He prefers the lowest spot on a page, then the fewest missing seals, then the colour furthest left in the row. He leaves out a spot where he has nothing to move or send, and gives up the option if it leads to an academy where he could buy nothing.`,
      ],
      [
        'key',
        'Unlock: only while the small diary is empty. He looks at each main page’s next lock that he can afford, and at his top row with one of their colours. He prefers the highest spot, then the row’s lead colour, then the spot that uses most of its seals, then its leftmost colour. With no such row he takes the cheapest, from the left. He pays, and does the spot’s action.',
      ],
      [
        'special',
        `Special: only while the special diary is empty. He stands on the tile that his card names, and for its action takes ${quoted(alfred.special)}.`,
      ],
      [
        'deliver',
        'Deliver: he gives the museum a specimen, and a second if he can pay for it. He prefers one that you have researched too, then the one that pays most coins, then the one nearest the top left.',
      ],
      ['rest', `Rest: if nothing else is possible, he takes ${quoted(alfred.rest)}.`],
    ],
  };
}

function actions(alfred: AlfredBoard): Chapter {
  const brackets = alfred.rows.map(({ bracket }, row) => `${bracket} in row ${rowName(row + 1)}`);
  const each = (rewards: Effect[][], thing: string) =>
    rewards.flatMap((effects, index) =>
      effects.length ? `${quoted(effects)} for the ${ordinal(index + 1)} ${thing}` : [],
    );
  const rewards = [
    ...each(alfred.stacks, 'stack'),
    ...each(alfred.tents, 'tent'),
    ...each(alfred.seal_rewards, 'seal of a row'),
  ];
  return {
    title: 'Alfred’s actions',
    paragraphs: [
      [
        'explore',
        'Explore: his rightmost explorer that can move goes the whole distance, by the longest route. He researches every specimen on the way and takes its ribbons, but does only the last two actions that he passes, of which a specimen is one. A new explorer lands on the leftmost island without one of his.',
      ],
      [
        'navigate',
        'Sail: his ship goes the whole distance by the longest route, and he does the action of every space that it enters. At a campsite he pitches a tent whenever he can.',
      ],
      [
        'letter',
        'Write letters: all the stamps go on one envelope. It is the top one where they take the majority from you, or else the top one with none of his, or else the one where he has fewest.',
      ],
      ['prolific', 'Prolific: he puts one stamp on every envelope.'],
      [
        'academy',
        `Study: the seal goes to his top row with room before its bracket (after slot ${list(brackets)}), or else to his top row with room. A row holds at most ${count(alfred.most_of_a_colour, 'seal')} of one colour. From the cheapest scroll with a seal that fits he takes the row’s lead colour, which is its first seal’s, or else the leftmost. He pays only for the scroll. A free seal is the lead colour from any scroll, if there is one.`,
      ],
      [
        'objective',
        `In place of taking an objective he discards one, gold first, and takes ${quoted(alfred.objective)}.`,
      ],
      [
        'camp',
        `His board gives ${list(rewards) || 'no rewards'}. Given a choice he takes the first that he can, and he skips what he cannot do.`,
      ],
    ],
  };
}

export function soloChapters(board: Board): Chapter[] {
  const { alfred } = board;
  if (alfred) return [setUp(alfred, board), turn(alfred, board), actions(alfred)];
  const where =
    'His rules in full are on the home page, beside “Solo against Alfred”, and here in a game for one.';
  return [{ title: TITLE, paragraphs: [['crew', `${WHO} ${where} ${OURS}`]] }];
}
