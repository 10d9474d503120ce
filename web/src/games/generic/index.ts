// Plays any game that has no folder of its own, from its text and its list of actions.
import type { Component } from 'svelte';
import { sentenceCase } from '../../ui/text';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import { boxWords } from './box';
import Rules from './Rules.svelte';
import { text } from './text';

const game: GameModule<unknown, unknown, { text?: string }> = {
  Board,
  Rules: Rules as Component,
  prompt({ toMove, seats, actions }) {
    if (toMove === null) return text.over;
    return (actions.length ? text.yourTurn : text.waiting)(seats[toMove].name);
  },
  narrate: (event) => event.text || null,
  describeAction: sentenceCase,
  explainAction: (action, { plain }) => text.sentence(plain?.explanations[action] ?? ''),
  sourceLabel: sentenceCase,
  optionTexts: {},
  // Nothing says whether this game has secrets.
  isPrivate: () => true,
  box: boxWords,
  tips: (frame) => (frame.actions.length ? [text.tip] : []),
};

export default game;
