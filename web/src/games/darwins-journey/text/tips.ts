// The guided first game. `anchor` names a part of the table by its `data-guide`.
import type { AlfredBoard, Board } from '../types';
import { count, list } from './names';

export const tipTexts = (board: Board) => ({
  welcome: {
    anchor: 'round',
    title: 'Welcome aboard',
    text: `You have ${board.rounds} rounds to earn the most points. Each turn you send one worker to a magnifying glass and do what it shows. Point at or tap anything on the table to learn what it does.`,
  },
  draft: {
    anchor: 'sheet',
    title: 'Choose your crew',
    text: 'A crew card pays once, when one worker has all the seals that it shows. Its corner seal starts one of your workers, so three different colours keep most spots open to you.',
  },
  pairs: {
    anchor: 'sheet',
    title: 'Starting objectives',
    text: 'These are your first two aims. Meet all that one asks for, and you can claim it for a reward and points. Any pair will do for a first game.',
  },
  workers: {
    anchor: 'workers',
    title: 'Workers and their seals',
    text: 'The wax seals beside a worker are what it knows: green explores, blue sails, yellow writes letters, red studies, and purple is any of them. Pick a worker to see where it can go.',
  },
  diaries: {
    anchor: 'diaries',
    title: 'The diaries',
    text: 'Each glass shows an action and the seals it needs. A good start is to explore, to sail, and to buy a seal at the academy.',
  },
  penalty: {
    anchor: 'diaries',
    title: 'A crowded diary costs coins',
    text: `Once any worker is in a section, even your own, each one that follows pays ${count(board.penalty, 'coin')}. The price on a glowing spot includes this. Square glasses never charge it.`,
  },
  knowledge: {
    anchor: 'purse',
    title: 'Temporary knowledge',
    text: 'A purple quill stands in once for a seal that a worker lacks. When a spot needs one, its price shows it.',
  },
  goal: {
    anchor: 'goal',
    title: 'Keep up with the Beagle',
    text: 'A Beagle goal scores at the end of every round. Each lag marker between your ship and the Beagle takes its number off those points.',
  },
  explore: {
    anchor: 'chart',
    title: 'Exploring',
    text: 'You take only what you stop on, so a short step is often best. A space with a rival on it is jumped and not counted, and the first explorer across a ribbon scores it.',
  },
  navigate: {
    anchor: 'chart',
    title: 'Sailing',
    text: 'Your ship takes only what it stops on. Reaching or passing a banner lands one of your explorers on a new island.',
  },
  stamps: {
    anchor: 'envelopes',
    title: 'Letters home',
    text: 'After every round, the most and second most stamps on an envelope win its rewards. Emptying one of your stacks gives an extra action, so take from one stack at a time.',
  },
  academy: {
    anchor: 'scrolls',
    title: 'The academy',
    text: `You pay for the scroll and for the worker’s next slot. A worker with ${count(board.silver_seals, 'seal')} earns bonuses in the large diaries, and your crew cards show which colours to collect.`,
  },
  unlock: {
    anchor: 'diaries',
    title: 'Lenses',
    text: `Unlocking lets you do the spot’s action at once, with no seals. From then on one worker a round may go there, and the bank pays you ${count(board.lens_fee, 'coin')} if it is a rival’s.`,
  },
  camp: {
    anchor: 'chart',
    title: 'Campsites',
    text: 'Pay for the next empty pitch to put up a tent. You take the campsite’s reward, and then any reward under that tent on your board. With no tent, you get neither.',
  },
  specimen: {
    anchor: 'museum',
    title: 'Your first specimen',
    text: 'You keep a researched specimen for good. If the museum lacks it, send a worker to the Deliver glass before a rival does.',
  },
  deliver: {
    anchor: 'museum',
    title: 'Delivering',
    text: 'Each other empty cell in the specimen’s row and column pays a coin, and each filled one an evolution step. So early deliveries pay money and late ones pay points.',
  },
  evolution: {
    anchor: 'evolution',
    title: 'The theory of evolution',
    text: `At the end, the number on the last book that you reached is multiplied by ${board.scoring.museum_base}, plus 1 for each full row of the museum. It is often the largest part of a score.`,
  },
  objective: {
    anchor: 'display',
    title: 'Objectives',
    text: `Your reserve holds ${count(board.reserve_size, 'objective')}. When it is full, a new one goes straight onto a slot: you pay for the slot now, and take its reward once you meet the objective.`,
  },
  claim: {
    anchor: 'tray',
    title: 'You have met an objective',
    text: 'Claiming takes no worker and can be done at any point of your turn. You choose the slot, and so the reward.',
  },
  crew: {
    anchor: 'tray',
    title: 'A crew card is ready',
    text: 'One of your workers has all the seals that a card needs. Claim the card at any point of your turn. Each worker can claim only one.',
  },
  chain: {
    anchor: 'tray',
    title: 'One thing leads to another',
    text: 'Here is what is left of your turn. Where there is a choice, you set the order, so one action can pay for the next.',
  },
  distinction: {
    anchor: 'workers',
    title: 'A distinguished worker',
    text: 'One of your workers has enough seals for a bonus on each page of the large diaries. What a spot offers that worker already includes it.',
  },
  rewards: {
    anchor: board.alfred ? 'round' : 'sheet',
    title: 'The end of a round',
    text: `${board.alfred ? 'The' : 'Anyone who chose to go first moves up the turn order, the'} envelopes pay from the top, and the Beagle goal is scored. Then your workers come home.`,
  },
  projected: {
    anchor: 'projected',
    title: 'How you are doing',
    text: 'Many points come only at the end. This is what you would score if the game ended with this round, as things stand. Choose it to see every source.',
  },
  lastRound: {
    anchor: 'round',
    title: 'The last round',
    text: `Spend freely: ${board.scoring.coins_per_point} coins are worth only a point. Look for a last book, a fifth or sixth seal, and objectives that you can still meet.`,
  },
});

/** What differs in a game against Alfred. */
export const alfredTipTexts = (alfred: AlfredBoard) => ({
  alfred: {
    anchor: 'alfred',
    title: 'Your rival is Alfred',
    text: 'You win by ending with more points than he has. He goes first in every round, and the table says what he does and why. You can pause him, step on, or skip to your turn.',
  },
  alfredCard: {
    anchor: 'alfred-card',
    title: 'Alfred’s card',
    text: 'Each turn he draws a card, and does the first thing on it that he can. The letters are the order in which he tries his workers. “Last turn” tells it again.',
  },
  alfredRows: {
    anchor: 'alfred-rows',
    title: 'Alfred’s workers',
    text: `A row’s colours show where its worker can go, and he pays ${count(alfred.seal_price, 'coin')} for each seal that it lacks. He crowds diaries as any rival does. Press his name to see his board.`,
  },
  alfredLoop: {
    anchor: 'alfred-loop',
    title: 'The bonus loop',
    text: `Resting, special tiles and coins over ${alfred.max_coins} move his marker. On spaces ${list(alfred.card_spaces.map(String))} he gets what a bonus card shows for the round, and each lap scores ${count(alfred.lap_points, 'point')}.`,
  },
  alfredScore: {
    anchor: 'alfred',
    title: 'Beating Alfred',
    text: `In place of a Beagle goal he scores ${alfred.goal_rate} × the round, less lag, and his books count at the end. So compare projected scores. A tie goes by evolution steps, then coins, and then to him.`,
  },
});
