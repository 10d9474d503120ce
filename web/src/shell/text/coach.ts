// The words for the coach's remarks. A game words its own sources, bonus and reminders.
import type { Schemas } from '../../api/types';
import type { AnyFrame, AnyGame } from '../../games/registry';
import { count, percent } from '../text';

type Remark = Schemas['Remark'];
type Standing = Schemas['NoGap' | 'ChanceGap' | 'MarginGap'];

const GOALS = { win: 'to win', trophy: 'for the trophy' };
const MARGINS = { lead: 'a margin', score: 'a score' };
const HOW_OFTEN: Record<number, string> = {
  0: 'hardly ever',
  1: 'about once in 10',
  10: 'almost always',
};

const howOften = (tenths: number) => HOW_OFTEN[tenths] ?? `about ${tenths} times in 10`;
const when = ({ alone }: { alone: boolean }) => (alone ? '' : ' before the turn passes');
const other = ({ is_best }: Standing) => (is_best ? 'the next best' : 'the best');
const margin = ({ of, points, better }: Schemas['Margin']) =>
  `${MARGINS[of]} about ${count(points, 'point')} ${better ? 'better' : 'worse'}`;

function chances({ chance, goal, bonus }: Standing, game: AnyGame): string {
  const own = `${percent(chance)} ${GOALS[goal]}`;
  if (!bonus) return own;
  const result = game.bonusLabel?.(bonus.name) ?? `a ${bonus.name} result`;
  return `${own} and ${percent(bonus.chance)} for ${result}`;
}

function words(remark: Remark, game: AnyGame, frame: AnyFrame): string {
  switch (remark.kind) {
    case 'only_move':
      return `${chances(remark, game)}; no other move looks better`;
    case 'too_close':
      return `${chances(remark, game)}, too close to call against ${other(remark)}`;
    case 'chance_gap':
    case 'bonus_gap':
      return `${chances(remark, game)}, against ${percent(remark.other_chance)} for ${other(remark)}`;
    case 'margin_gap':
      return `${chances(remark, game)}, with ${margin(remark.margin)} than ${other(remark)}`;
    case 'loss': {
      const [better, played] = [remark.better, remark.played].map(percent);
      const against = better === played ? 'either way' : `with the better move, against ${played}`;
      return `${better} ${GOALS[remark.goal]} ${against}${remark.margin ? `; ${margin(remark.margin)}` : ''}`;
    }
    case 'sure_gain':
      return `should score ${remark.varies ? 'about ' : ''}${count(remark.points, 'point')}${when(remark)}`;
    case 'gamble':
      return `scores ${howOften(remark.tenths)}${when(remark)}`;
    case 'worse_gamble':
      return `the better move scores ${howOften(remark.better)}${when(remark)}; the one played, ${howOften(remark.played)}`;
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
  const sentences = remarks.flatMap((remark) => {
    let said = words(remark, game, frame);
    if ('source' in remark && remark.source) {
      const { name, points } = remark.source;
      said += `; about ${points.toFixed(1)} more points from ${game.sourceLabel(name).toLowerCase()}`;
    }
    return said ? `${said[0].toUpperCase()}${said.slice(1)}.` : [];
  });
  return sentences.join(' ');
}
