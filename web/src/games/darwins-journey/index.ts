import type { GameModule } from '../contract';
import BoardView from './Board.svelte';
import './desk.css';
import Rules from './Rules.svelte';
import Scores from './sheets/Scores.svelte';
import {
  describeAction,
  explainAction,
  narrate,
  optionTexts,
  prompt,
  sourceLabel,
  wasted,
} from './text';
import { provenance } from './text/rules';
import { tips } from './tips';
import type { Board, GameEvent, View } from './types';

const darwinsJourney: GameModule<View, Board, GameEvent> = {
  Board: BoardView,
  Rules,
  Result: Scores,
  prompt,
  narrate,
  describeAction,
  explainAction,
  wasted,
  sourceLabel,
  optionTexts,
  provenance,
  tips,
  guidedOptions: { first_game: true },
  holdMs({ events }) {
    if (events.some(({ kind }) => kind === 'goal_scored')) return 2600;
    // Stamps go one at a time, and would otherwise make a slow turn of it.
    return events.every(({ kind }) => kind === 'stamp_sent') ? 250 : 480;
  },
  isPrivate: ({ view }) => view.phase === 'draft',
};

export default darwinsJourney;
