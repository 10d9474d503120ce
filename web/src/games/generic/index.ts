// Plays any game that has no folder of its own, from its text and its list of actions.
import type { Component } from 'svelte';
import { capital, sentenceCase } from '../../i18n/format';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import { boxWords } from './box';
import Rules from './Rules.svelte';
import { t } from './messages';

const TIP = { id: 'moves', title: t('tip-title'), text: t('tip-text'), anchor: 'moves' };

const sentence = (words: string) => words && capital(words).replace(/\.*$/, '.');

const game: GameModule<unknown, unknown, { text?: string }> = {
  Board,
  Rules: Rules as Component,
  prompt({ toMove, seats, actions }) {
    if (toMove === null) return t('over');
    return t(actions.length ? 'your-turn' : 'waiting', { name: seats[toMove].name });
  },
  narrate: (event) => event.text || null,
  describeAction: sentenceCase,
  explainAction: (action, { plain }) => sentence(plain?.explanations[action] ?? ''),
  sourceLabel: sentenceCase,
  optionTexts: {},
  // Nothing says whether this game has secrets.
  isPrivate: () => true,
  box: boxWords,
  tips: (frame) => (frame.actions.length ? [TIP] : []),
};

export default game;
