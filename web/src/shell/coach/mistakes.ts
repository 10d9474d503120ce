import { api, byId, slowly } from '../../api/client';
import type { Viewer } from '../replay/viewer.svelte';
import { coachText, reasonText } from '../text/coach';
import { fetchPlace } from './line.svelte';
import { Question, type Answer } from './question.svelte';
import type { Mark } from './reviewer.svelte';

const RIGHT = ['best', 'equal', 'good'];

/** A marked move, set as a question. */
export async function questionOf({ replay, game, team }: Viewer, mark: Mark): Promise<Question> {
  const { step, played, better } = mark;
  const frame = await fetchPlace(replay, { step, moves: [] });
  const words = coachText.question;
  const best = game.describeAction(better, frame);

  function solved(right: boolean, opening: string): Answer {
    const cost = words.cost(mark, { game, team });
    const says = [opening, reasonText(mark.why, [better], game, frame), cost].join(' ');
    return { right, says, solution: better };
  }

  async function judge(move: string[] | null): Promise<Answer> {
    if (!move) return solved(false, words.solution(best));
    const [action, ...then] = move;
    if (action === played) return { right: false, says: words.again };
    if (action === better && !then.length) return solved(true, words.best);
    const body = { step, action, then, against: better };
    const options = { ...byId(replay.id), body, ...slowly };
    const verdict = await api.post('/api/replays/{id}/verdict', options);
    if (RIGHT.includes(verdict.grade))
      return solved(true, action === better ? words.best : words.right(best));
    const tried = game.describeAction(action, frame, then);
    return { right: false, says: words.wrong(tried, verdict, { game, team }) };
  }

  return new Question(frame, judge, played);
}
