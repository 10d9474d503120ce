// The guided first game. `anchor` names a part of the table by its `data-guide`.
import { number } from '../../../i18n/format';
import { t } from '../messages';
import type { AlfredBoard, Board } from '../types';
import { coinsText, pointsText } from './names';

export const tipTexts = (board: Board) => ({
  welcome: {
    anchor: 'round',
    title: t('tip-welcome-title'),
    text: t('tip-welcome', { rounds: board.rounds }),
  },
  draft: { anchor: 'sheet', title: t('tip-draft-title'), text: t('tip-draft') },
  pairs: { anchor: 'sheet', title: t('tip-pairs-title'), text: t('tip-pairs') },
  workers: { anchor: 'workers', title: t('tip-workers-title'), text: t('tip-workers') },
  diaries: { anchor: 'diaries', title: t('tip-diaries-title'), text: t('tip-diaries') },
  penalty: {
    anchor: 'diaries',
    title: t('tip-penalty-title'),
    text: t('tip-penalty', { penalty: coinsText(board.penalty) }),
  },
  knowledge: { anchor: 'purse', title: t('tip-knowledge-title'), text: t('tip-knowledge') },
  goal: { anchor: 'goal', title: t('tip-goal-title'), text: t('tip-goal') },
  explore: { anchor: 'chart', title: t('tip-explore-title'), text: t('tip-explore') },
  navigate: { anchor: 'chart', title: t('tip-navigate-title'), text: t('tip-navigate') },
  stamps: { anchor: 'envelopes', title: t('tip-stamps-title'), text: t('tip-stamps') },
  academy: {
    anchor: 'scrolls',
    title: t('tip-academy-title'),
    text: t('tip-academy', { seals: board.silver_seals }),
  },
  unlock: {
    anchor: 'diaries',
    title: t('tip-unlock-title'),
    text: t('tip-unlock', { fee: coinsText(board.lens_fee) }),
  },
  camp: { anchor: 'chart', title: t('tip-camp-title'), text: t('tip-camp') },
  specimen: { anchor: 'museum', title: t('tip-specimen-title'), text: t('tip-specimen') },
  deliver: { anchor: 'museum', title: t('tip-deliver-title'), text: t('tip-deliver') },
  evolution: {
    anchor: 'evolution',
    title: t('tip-evolution-title'),
    text: t('tip-evolution', { base: board.scoring.museum_base }),
  },
  objective: {
    anchor: 'display',
    title: t('tip-objective-title'),
    text: t('tip-objective', { count: board.reserve_size }),
  },
  claim: { anchor: 'tray', title: t('tip-claim-title'), text: t('tip-claim') },
  crew: { anchor: 'tray', title: t('tip-crew-title'), text: t('tip-crew') },
  chain: { anchor: 'tray', title: t('tip-chain-title'), text: t('tip-chain') },
  distinction: { anchor: 'workers', title: t('tip-distinction-title'), text: t('tip-distinction') },
  rewards: {
    anchor: board.alfred ? 'round' : 'sheet',
    title: t('tip-rewards-title'),
    text: t('tip-rewards', { solo: Boolean(board.alfred) }),
  },
  projected: { anchor: 'projected', title: t('tip-projected-title'), text: t('tip-projected') },
  lastRound: {
    anchor: 'round',
    title: t('tip-last-round-title'),
    text: t('tip-last-round', { coins: board.scoring.coins_per_point }),
  },
});

/** What differs in a game against Alfred. */
export const alfredTipTexts = (alfred: AlfredBoard) => ({
  alfred: { anchor: 'alfred', title: t('tip-alfred-title'), text: t('tip-alfred') },
  alfredCard: {
    anchor: 'alfred-card',
    title: t('tip-alfred-card-title'),
    text: t('tip-alfred-card'),
  },
  alfredRows: {
    anchor: 'alfred-rows',
    title: t('tip-alfred-rows-title'),
    text: t('tip-alfred-rows', { price: coinsText(alfred.seal_price) }),
  },
  alfredLoop: {
    anchor: 'alfred-loop',
    title: t('tip-alfred-loop-title'),
    text: t('tip-alfred-loop', {
      most: alfred.max_coins,
      spaces: alfred.card_spaces.map((space) => number(space)),
      points: pointsText(alfred.lap_points),
    }),
  },
  alfredScore: {
    anchor: 'alfred',
    title: t('tip-alfred-score-title'),
    text: t('tip-alfred-score', { rate: alfred.goal_rate }),
  },
});
