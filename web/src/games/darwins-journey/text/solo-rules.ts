// The chapters on the game against Alfred, with his board's own figures.
import { number } from '../../../i18n/format';
import { t } from '../messages';
import type { AlfredBoard, Board, Effect } from '../types';
import { effectsText } from './effects';
import { coinsText, pointsText, rowName, sentences } from './names';

/** Each paragraph has an icon in its margin. */
export type Paragraph = [icon: string, text: string];

export interface Chapter {
  title: string;
  paragraphs: Paragraph[];
}

const quoted = (effects: Effect[]) => t('quoted', { label: effectsText(effects) });

function setUp(alfred: AlfredBoard, board: Board): Chapter {
  const purse = {
    most: coinsText(alfred.max_coins),
    exchange: coinsText(alfred.knowledge_coins),
    fee: coinsText(board.lens_fee),
  };
  const loop = {
    length: alfred.bonus_spaces,
    spaces: alfred.card_spaces.map((space) => number(space)),
    points: pointsText(alfred.lap_points),
  };
  return {
    title: t('chapter-solo'),
    paragraphs: [
      [
        'crew',
        sentences(t('solo-who'), t('solo-board', { level: alfred.level }), t('solo-changes')),
      ],
      ['', t('solo-ours')],
      ['beagle', t('solo-goal', { points: pointsText(alfred.goal_rate) })],
      ['vp', t('solo-winning')],
      ['coin', t('solo-purse', purse)],
      ['bonus', t('solo-loop', loop)],
      ...Object.entries(alfred.bonus_cards).map(([id, rounds]): Paragraph => [
        '',
        t('solo-bonus-card', { id, rewards: rounds.map(quoted) }),
      ]),
    ],
  };
}

function turn(alfred: AlfredBoard, board: Board): Chapter {
  const cards = Object.values(alfred.cards);
  const deliveries = cards.filter((card) => card.some(({ kind }) => kind === 'deliver')).length;
  const prices = { penalty: coinsText(board.penalty), price: coinsText(alfred.seal_price) };
  return {
    title: t('chapter-solo-turn'),
    paragraphs: [
      ['again', t('solo-cards', { cards: cards.length, deliveries })],
      ['worker', t('solo-diaries', prices)],
      ['key', t('solo-unlock')],
      ['special', t('solo-special', { reward: effectsText(alfred.special) })],
      ['deliver', t('solo-deliver')],
      ['rest', t('solo-rest', { reward: effectsText(alfred.rest) })],
    ],
  };
}

function actions(alfred: AlfredBoard): Chapter {
  const brackets = alfred.rows.map(({ bracket }, row) =>
    t('solo-bracket', { slot: bracket, row: rowName(row + 1) }),
  );
  const each = (thing: 'stack' | 'tent' | 'seal', all: Effect[][]) =>
    all.flatMap((effects, index) =>
      effects.length
        ? t(`solo-for-${thing}`, { reward: effectsText(effects), number: index + 1 })
        : [],
    );
  const rewards = [
    ...each('stack', alfred.stacks),
    ...each('tent', alfred.tents),
    ...each('seal', alfred.seal_rewards),
  ];
  const given = rewards.length ? t('solo-rewards', { rewards }) : t('solo-no-rewards');
  return {
    title: t('chapter-solo-actions'),
    paragraphs: [
      ['explore', t('solo-explore')],
      ['navigate', t('solo-sail')],
      ['letter', t('solo-letters')],
      ['prolific', t('solo-prolific')],
      ['academy', t('solo-study', { brackets, most: alfred.most_of_a_colour })],
      ['objective', t('solo-objective', { reward: effectsText(alfred.objective) })],
      ['camp', sentences(given, t('solo-choices'))],
    ],
  };
}

export function soloChapters(board: Board): Chapter[] {
  const { alfred } = board;
  if (alfred) return [setUp(alfred, board), turn(alfred, board), actions(alfred)];
  const summary = sentences(t('solo-who'), t('solo-elsewhere'), t('solo-ours'));
  return [{ title: t('chapter-solo'), paragraphs: [['crew', summary]] }];
}
