// The coach's words. A game words its own reasons, habits, sources, bonus and reminders.
import type { Schemas } from '../../api/types';
import type { AnyFrame, AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { sentenceCase } from '../../i18n/format';
import { count, percent, text } from '../text';

type Remark = Schemas['Remark'];
type Trend = Schemas['HabitOverTime']['trend'];
/** What a move or a habit lost: of the chances to win and to do better, and of the score. */
type Cost = { cost: number; bonus: number; points: number };
type About = { game: AnyGame; team: boolean };

const NOTABLE_CHANCE = 0.015;
const DECIDING_CHANCE = 0.05;
const SUMMED_TIMES = 3;
const GOALS = { win: 'to win', trophy: 'for the trophy' };
const MARGINS = { lead: 'a margin', score: 'a score' };
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
const HOW_OFTEN: Record<number, string> = {
  0: 'hardly ever',
  1: 'about once in 10',
  10: 'almost always',
};

const howOften = (tenths: number) => HOW_OFTEN[tenths] ?? `about ${tenths} times in 10`;
const place = (rank: number) => (PLACES[rank - 1] ? `${PLACES[rank - 1]} place` : `place ${rank}`);
const bonusName = (name: string, game: AnyGame) => game.bonusLabel ?? `a ${name} result`;
const points = (amount: number) => count(Math.round(amount), 'point');
const hundredths = (chance: number) => Math.round(100 * chance);
const signed = (amount: number) => `${amount > 0 ? '+' : ''}${text.number(amount)}`;
const said = (parts: (string | false | null | undefined)[], between: string) =>
  parts.filter(Boolean).join(between);

function words(remark: Remark, game: AnyGame, frame: AnyFrame): string {
  switch (remark.kind) {
    case 'equal':
      return 'as good as the best';
    case 'prospects': {
      const { score, chance, goal, bonus } = remark;
      return said(
        [
          `about ${points(score)} in the end`,
          remark.place !== null && `likely in ${place(remark.place)}`,
          chance !== null && `${percent(chance)} ${GOALS[goal]}`,
          bonus && `${percent(bonus.chance)} for ${bonusName(bonus.name, game)}`,
        ],
        ', ',
      );
    }
    case 'loss': {
      const { better, played, goal, margin, source } = remark;
      const chances =
        better - played >= NOTABLE_CHANCE &&
        `${percent(better)} ${GOALS[goal]} with the better move, against ${percent(played)}`;
      const lead =
        margin &&
        `${MARGINS[margin.of]} about ${points(margin.points)} ${margin.better ? 'better' : 'worse'}`;
      return said(
        [
          chances,
          lead && (chances ? lead : `the better move gives ${lead}`),
          source &&
            `about ${source.points.toFixed(1)} more points from ${game.sourceLabel(source.name).toLowerCase()}`,
        ],
        '; ',
      );
    }
    case 'bonus_loss':
      return `${percent(remark.better)} for ${bonusName(remark.name, game)} with the better move, against ${percent(remark.played)}`;
    case 'worse_gamble':
      return `the better move scores ${howOften(remark.better)}${remark.alone ? '' : ' before the turn passes'}; the one played, ${howOften(remark.played)}`;
    case 'reminders': {
      const [better, played] = [remark.better, remark.played].map(
        (seen) => seen && game.narrate(seen, frame.board, frame.seats),
      );
      if (better && played)
        return `the better move goes for ${better}; the one played, for ${played}`;
      if (better) return `the better move goes for ${better}`;
      return played ? `the move played goes for ${played}` : '';
    }
  }
}

export function remarksText(remarks: Remark[], game: AnyGame, frame: AnyFrame): string {
  const sentences = remarks.map((remark) => words(remark, game, frame)).filter(Boolean);
  return sentences.map((one) => `${one[0].toUpperCase()}${one.slice(1)}.`).join(' ');
}

/** The one reason for a move. Where the game has none, it is the move's cost and gain. */
export function reasonText(
  why: Schemas['Reason'] | null | undefined,
  move: string[],
  game: AnyGame,
  frame: AnyFrame,
): string {
  const own = why && game.coach?.reasons[why.name]?.(why);
  return own || (game.explainAction?.(move[0], frame, move.slice(1)) ?? '');
}

/** A team plays for a result, and anyone else for points. */
function costText({ cost, bonus, points: lost }: Cost, { game, team }: About): string {
  if (cost >= 0.01 && (team || lost < 0.5))
    return `about ${hundredths(cost)}% of a ${team ? 'trophy' : 'win'}`;
  if (bonus >= 0.01) return `about ${hundredths(bonus)}% of ${bonusName('special', game)}`;
  return lost >= 0.5 ? `about ${points(lost)}` : '';
}

/** One move's loss can be small in points, and yet decide the game. */
function lossText(loss: Cost, about: About): string {
  const decides = !about.team && loss.points >= 0.5 && loss.cost >= DECIDING_CHANCE;
  return `${costText(loss, about)}${decides ? ` and ${hundredths(loss.cost)}% of a win` : ''}`;
}

/** A sum of many would count over and over a chance that stayed open. */
function habitCost({ times, cost, bonus, points }: Schemas['Habit'], about: About): string {
  const n = times > SUMMED_TIMES ? times : 1;
  const each = costText({ cost: cost / n, bonus: bonus / n, points: points / n }, about);
  return each && `, which cost ${each}${n > 1 ? ' each time' : ''}`;
}

const TIMES = ['', 'Once', 'Twice', 'Three times', 'Four times', 'Five times'];

export const coachText = {
  analysis: {
    title: 'Analysis',
    tool: 'Analyse',
    thinking: 'Weighing the moves…',
    depth: 'How far the coach has thought',
    over: 'The game is over here.',
    back: 'Take back',
    toGame: 'Back to the game',
    invitation: 'Try any move.',
    played: 'played',
    score: ({ expected_score: score, score_low: low }: Schemas['AnalysedMove']) =>
      `${score.toFixed(1).replace('-', '−')}${score - low < 0.05 ? '' : ` ± ${(score - low).toFixed(1)}`} points`,
    chance: (chance: number, trophy: boolean) =>
      `${percent(chance)} ${GOALS[trophy ? 'trophy' : 'win']}`,
    bonus: (chance: number, game: AnyGame) =>
      `${percent(chance)} for ${bonusName('special', game)}`,
  },
  question: {
    learn: 'Learn from your mistakes',
    learnFrom: (name: string) => `Learn from ${name}’s mistakes`,
    title: (number: number, total: number) => `Question ${number}\u00a0of\u00a0${total}`,
    ask: (played: string) => `In the game: ${played}. Find a better move.`,
    judging: 'Weighing that move…',
    best: 'That is the best move.',
    right: (better: string) => `That is about as good as the best, which is: ${better}.`,
    again: 'That is the move from the game. Try another.',
    wrong: (move: string, loss: Cost, about: About) =>
      `${move}: that gives up ${lossText(loss, about) || 'a little'}. Try another.`,
    cost: (loss: Cost, about: About) =>
      `The move in the game gave up ${lossText(loss, about) || 'a little'}.`,
    solution: (better: string) => `Best: ${better}.`,
    show: 'Show the answer',
    explore: 'Explore',
    next: 'Next',
    skip: 'Pass',
    finish: 'Finish',
    done: (found: number, total: number) => `You solved ${found} of ${total} questions.`,
    away: 'The question is at another move.',
    back: 'Back to the question',
  },
  review: {
    working: (done: number, total: number) =>
      total ? `Weighing move ${Math.min(done + 1, total)} of ${total}…` : 'Starting…',
    meanwhile: 'You can step through the game, or leave and come back.',
    failed: 'The review stopped before it was done.',
    old: 'An earlier coach made this review, so it has no accuracy, luck or habits.',
    renew: 'Review it again',
    measure: 'What the chart shows',
    chances: (trophy: boolean) => (trophy ? 'Chance of the trophy' : 'Chance to win'),
    scores: 'Expected score',
    team: 'The team',
    bonus: 'a special result',
    columns: { player: 'Player', accuracy: 'Accuracy', play: 'Play', luck: 'Luck' },
    swing: ({ chance, points }: Schemas['Swing'], team: boolean) =>
      team ? `${signed(hundredths(chance))}%` : signed(Math.round(points)),
    swings: (team: boolean) =>
      `Play adds up the marked moves’ costs, so a chance missed twice counts twice. Luck is what the draws gave ${team ? 'beyond their odds, in chances of the trophy' : 'a player over the others, in points'}.`,
    lesson: 'Lesson',
    whose: 'Whose moves',
    everyone: 'For anyone',
    madeBy: (name: string) => `For ${name}`,
    habit: (habit: Schemas['Habit'], who: string | null, about: About) => {
      const did = about.game.coach?.habits[habit.name] ?? sentenceCase(habit.name).toLowerCase();
      const times = TIMES[habit.times] ?? `${habit.times} times`;
      return `${who ? `${who}, ${times.toLowerCase()}` : times} you ${did}${habitCost(habit, about)}.`;
    },
    progress: 'See your habits across games',
    bestMove: 'Best move of the game',
    marked: 'Costliest moves',
    more: (moves: number) => `Show ${moves} more`,
    noDecisions: 'Nobody has made a decision yet, so there is nothing to review.',
    noMistakes: 'The coach found no move that was clearly better than the one played.',
    method:
      'Each decision is judged only by what its player had seen, and close calls do not count. The figures suppose that everyone plays on well and forgets nothing.',
    decision: (name: string, move: number) => `${name}, move ${move}`,
    cost: (loss: Cost, about: About) => lossText(loss, about) && `Cost ${lossText(loss, about)}.`,
    graded: (grade: Schemas['MarkedMove']['grade'], move: string) =>
      `${t(`grade-${grade}`)}: ${move}`,
    better: 'Better',
    tryBetter: 'Try it on the board',
    find: 'Find a better move',
    show: 'Show on the board',
  },
  puzzle: {
    title: 'Puzzle',
    puzzles: 'Puzzles',
    help: 'One position, and one move that is clearly best.',
    daily: (game: string) => `Today’s puzzle: ${game}`,
    ask: (name: string) => `You are ${name}. Find the best move.`,
    difficulty: (difficulty: number) => `Difficulty ${difficulty}`,
    rating: (rating: number, change: number) =>
      `Your rating ${rating}${change ? ` (${signed(change)})` : ''}`,
    right: 'Right!',
    over: 'The answer is marked on the board',
    wrong: (move: string) => `${move}: there is a better move. Try another.`,
    lead: (loss: Cost, about: About) =>
      `The next best gives up ${lossText(loss, about) || 'a little'}.`,
    next: 'Next puzzle',
    missing: 'This puzzle cannot be opened',
    sharing: {
      title: 'Link to this puzzle',
      help: 'Whoever opens it gets the same position, without the answer.',
      link: 'Link to the puzzle',
    },
  },
  progress: {
    title: 'Your progress',
    link: 'More puzzles, and your progress',
    game: 'Game',
    puzzles: ({ puzzle_rating, puzzles_tried, puzzles_solved }: Schemas['Progress']) =>
      `Your rating is ${puzzle_rating}, with ${puzzles_solved} of ${puzzles_tried} solved at the first try.`,
    noPuzzles: 'They grow harder as you solve them.',
    solve: 'Solve a puzzle',
    games: 'Your latest games',
    noGames: 'Finish a game, and the coach will show what you do well and what keeps costing you.',
    unreviewed: 'Not reviewed',
    summary: (accuracy: number, marked: number) =>
      `${accuracy}% accuracy, ${count(marked, 'marked move')}`,
    review: (games: number) => `Review ${count(games, 'game')}`,
    reviewing: 'Reviewing…',
    habits: 'Habits',
    across: (games: number) => `In ${count(games, 'reviewed game')}:`,
    noHabits: 'No mistake has come up twice.',
    byGame: (times: number[]) => `Game by game: ${times.join(', ')}.`,
    accuracyTrend: {
      rising: 'Your accuracy is rising.',
      falling: 'Your accuracy is falling.',
      unclear: 'Your accuracy shows no clear change yet.',
      unknown: 'It takes six reviewed games to tell whether you are improving.',
    } satisfies Record<Trend, string>,
    habitTrend: {
      rising: 'It is happening more often.',
      falling: 'You are doing this less.',
      unclear: 'No clear change yet.',
      unknown: '',
    } satisfies Record<Trend, string>,
  },
};
