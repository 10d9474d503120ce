// The rules' chapters. Figures come from the board, so a custom set reads true.
import { capital, number } from '../../../i18n/format';
import { t } from '../messages';
import type { Board } from '../types';
import { bonusText, rewardText } from './effects';
import { areaName, coinsText, pointsText, sentences, spotName } from './names';
import { type Chapter, type Paragraph, soloChapters } from './solo-rules';

const figures = (all: number[]) => all.map((one) => number(one));

export function chapters(board: Board): Chapter[] {
  const { scoring, alfred } = board;
  const distinctions = Object.entries(board.bonuses).map(([area, { silver, gold }]): Paragraph => {
    const bonuses = { silver: bonusText(silver, area), gold: bonusText(gold, area) };
    return ['', t('rule-bonuses', { area: areaName(area), ...bonuses })];
  });
  const squares = board.spots
    .filter(({ area }) => area === 'square')
    .map(({ id, effects }): Paragraph => [
      '',
      t('rule-square', { spot: capital(spotName(id)), reward: rewardText(effects) }),
    ]);
  const sealPoints = scoring.seal_points.map(
    (points, seals) => points > 0 && t('rule-seal-points', { points: pointsText(points), seals }),
  );
  return [
    {
      title: t('chapter-voyage'),
      paragraphs: [
        ['beagle', t('rule-aim', { rounds: board.rounds })],
        ['crew', t(alfred ? 'rule-start-solo' : 'rule-start')],
        ['worker', t('rule-round')],
      ],
    },
    {
      title: t('chapter-placing'),
      paragraphs: [
        ['seal-green', t('rule-seals')],
        ['tk', t('rule-knowledge')],
        [
          'penalty',
          t(alfred ? 'rule-penalty-solo' : 'rule-penalty', { penalty: coinsText(board.penalty) }),
        ],
        ['lens', t('rule-glasses', { fee: coinsText(board.lens_fee) })],
        ['silver', t('rule-distinctions', { silver: board.silver_seals, gold: board.gold_seals })],
        ...distinctions,
      ],
    },
    {
      title: t('chapter-actions'),
      paragraphs: [
        ['explore', t('rule-explore', { points: scoring.finish })],
        ['navigate', t('rule-sail')],
        ['camp', t('rule-camp')],
        ['letter', t('rule-letters')],
        [
          'academy',
          t('rule-study', {
            scrolls: figures(board.scroll_costs),
            slots: figures(board.seal_costs),
          }),
        ],
        ['key', t('rule-unlock')],
        ['research', t('rule-research')],
        ['deliver', t('rule-deliver')],
        ['order', t(alfred ? 'rule-order-solo' : 'rule-order')],
        ...squares,
      ],
    },
    {
      title: t('chapter-claims'),
      paragraphs: [
        ['objective', t('rule-objectives', { count: board.reserve_size })],
        ['crew', t('rule-crew')],
      ],
    },
    {
      title: t('chapter-rewards'),
      paragraphs: [
        ['stamp', t('rule-envelopes')],
        ['anchor', t('rule-goal')],
        ['scroll', t('rule-cleanup')],
      ],
    },
    {
      title: t('chapter-scoring'),
      paragraphs: [
        ['free-objective', t('rule-slots', { points: pointsText(scoring.last_slots) })],
        [
          'gold',
          sentences(...sealPoints, t('rule-tents', { points: pointsText(scoring.all_tents) })),
        ],
        ['evo', t('rule-books', { points: pointsText(scoring.museum_base) })],
        [
          'coin',
          t('rule-leftovers', { coins: scoring.coins_per_point, points: scoring.knowledge }),
        ],
      ],
    },
    ...soloChapters(board),
  ];
}
