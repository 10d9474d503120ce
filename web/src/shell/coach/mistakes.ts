import { api, byId, slowly } from '../../api/client';
import { t } from '../../i18n';
import type { Viewer } from '../replay/viewer.svelte';
import { lossOf } from './costs';
import { fetchPlace } from './line.svelte';
import { Question, type Answer } from './question.svelte';
import { reasonText } from './remarks';
import type { Mark } from './reviewer.svelte';

const RIGHT = ['best', 'equal', 'good'];

/** A marked move, set as a question. */
export async function questionOf({ replay, game, team }: Viewer, mark: Mark): Promise<Question> {
  const { step, played, better } = mark;
  const frame = await fetchPlace(replay, { step, moves: [] });
  const best = game.describeAction(better, frame);

  function solved(right: boolean, opening: string): Answer {
    const loss = lossOf(mark, { game, team });
    const cost = loss ? t('question-cost', { loss }) : t('question-cost-small');
    const says = [opening, reasonText(mark.why, [better], game, frame), cost].join(' ');
    return { right, says, solution: better };
  }

  async function judge(move: string[] | null): Promise<Answer> {
    if (!move) return solved(false, t('question-solution', { move: best }));
    const [action, ...then] = move;
    if (action === played) return { right: false, says: t('question-again') };
    if (action === better && !then.length) return solved(true, t('question-best'));
    const body = { step, action, then, against: better };
    const options = { ...byId(replay.id), body, ...slowly };
    const verdict = await api.post('/api/replays/{id}/verdict', options);
    if (RIGHT.includes(verdict.grade))
      return solved(
        true,
        action === better ? t('question-best') : t('question-right', { move: best }),
      );
    const tried = game.describeAction(action, frame, then);
    const loss = lossOf(verdict, { game, team });
    const says = loss
      ? t('question-wrong', { move: tried, loss })
      : t('question-wrong-small', { move: tried });
    return { right: false, says };
  }

  return new Question(frame, judge, played);
}
