// The answers to Crossroads' questions, as they are listed beside a space or in a tray.
import { colorOf, crest } from '../art/icons';
import { amuletFace, stackFace } from '../cards/crossroads';
import type { Face } from '../cards/faces';
import { t } from '../messages';
import { cardsLeft, SECOND_OPTIONS } from '../supply';
import { addressee, kindOf, parse } from '../table';
import { crossroadsOf, optionEffect, stopEffect, termsOf, wager } from '../text/effects';
import { nameOf } from '../text/names';
import type { Board, Figures, Frame, Option, Question, Space } from '../types';

export interface Answer {
  action: string;
  face: Face;
  /** Its cost and gain, if it is legal, and those in words. */
  option?: Option;
  /** What to print of them. */
  figures?: Figures;
  terms: string;
  barred: string | null;
  /** How many cards its stack has. */
  left?: number;
}

const VERBS = ['choose', 'take', 'use'];

const isSecond = (option: string) => Object.values(SECOND_OPTIONS).includes(option);

function optionWords(board: Board, id: string, space: Space) {
  if (id === 'none') return { name: t('just-rest'), effect: t('just-rest-effect') };
  if (space.stop === 'inn') return { name: t('answer-at-inn'), effect: wager(board, 'inn_gamble') };
  if (isSecond(id)) return { name: nameOf(id), effect: optionEffect(board, id) };
  const kind = kindOf(space);
  return { name: t.find(`answer-${id}`) ?? nameOf(kind), effect: stopEffect(board, kind) };
}

export function faceOf({ board, view }: Frame, action: string, space: Space): Face {
  const [verb, [id]] = parse(action);

  if (verb === 'take' && view.stack) return stackFace(board, view.stack.kind, id);
  if (verb === 'use') return { ...amuletFace(id), name: t('action-use', { amulet: nameOf(id) }) };
  const words = optionWords(board, id, space);
  if (isSecond(id)) return { ...words, picture: crest(id), color: colorOf(id) };
  return {
    ...words,
    picture: crest(kindOf(space), space.stop === 'panorama'),
    color: colorOf(kindOf(space)),
  };
}

/** A stack with one price gives it in its title. An object shows its own, even when too dear. */
function figuresOnCard({ board, view }: Frame, id: string, option?: Option): Answer['figures'] {
  if (view.stack?.kind !== 'legend') return option && { ...option, cost: 0 };
  return option ?? { cost: crossroadsOf(board).legends[id].cost, points: 0, coins: 0 };
}

export function answerFor(frame: Frame, question: Question, action: string, space: Space): Answer {
  const who = addressee(frame);
  const [verb, [id]] = parse(action);
  const option = question.options.find((one) => one.action === action);
  const bar = question.barred.find((one) => one.action === action)?.reason;
  return {
    action,
    face: faceOf(frame, action, space),
    option,
    // A stake alone would make a gamble look like a sure loss.
    figures:
      verb === 'take' ? figuresOnCard(frame, id, option) : id === 'gamble' ? undefined : option,
    terms: option ? termsOf(option, who, id === 'spring' || id === 'encounter') : '',
    barred: bar ? (bar === 'no_coins' ? t('empty-purse', who) : t(`bar-${bar}`, who)) : null,
    left: verb === 'choose' ? cardsLeft(frame, id) : undefined,
  };
}

/** Every answer but `none`, in the same order whichever are barred. */
export function answersTo(frame: Frame, question: Question, space: Space): Answer[] {
  const cards = frame.view.stack?.cards ?? [];
  function rank(action: string): number {
    const [verb, [id]] = parse(action);
    if (verb === 'take') return cards.indexOf(id);
    return cards.length + (verb === 'use' ? 2 : Number(isSecond(id)));
  }
  return [...question.options, ...question.barred]
    .map(({ action }) => action)
    .filter((action) => VERBS.includes(parse(action)[0]) && !action.endsWith(' none'))
    .sort((a, b) => rank(a) - rank(b))
    .map((action) => answerFor(frame, question, action, space));
}
