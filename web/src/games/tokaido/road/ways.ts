// What can be done at a stop of Crossroads, each as one gesture that begins with the move there.
import { answerFor, answersTo, type Answer } from '../choices/answers';
import { t } from '../messages';
import { stopFor } from '../table';
import type { Frame } from '../types';

export interface Way {
  answer: Answer;
  gesture: string[];
}

/** None where this device cannot move there, or the move asks nothing. */
export function waysAt(frame: Frame, number: number): Way[] {
  const move = `move ${number}`;
  const stop = stopFor(frame, move);
  if (!stop || !frame.actions.includes(move)) return [];
  const space = frame.board.spaces[number];
  const rest = answerFor(frame, stop, 'choose none', space);
  const answers = [...answersTo(frame, stop, space), ...(rest.option ? [rest] : [])];
  const paid = answers.find(({ option }) => option?.cost);
  return answers.map((answer) => {
    if (answer.action !== 'use devotion' || !paid)
      return { answer, gesture: [move, answer.action] };
    const face = { ...answer.face, name: t('with-devotion', { option: paid.face.name }) };
    return { answer: { ...answer, face }, gesture: [move, answer.action, paid.action] };
  });
}
