import type { GameModule } from '../contract';
import { alfredActs } from './alfred/beats';
import { isUntold, tellingMs } from './alfred/telling.svelte';
import BoardView from './Board.svelte';
import './desk.css';
import { t } from './messages';
import Rules from './Rules.svelte';
import Scores from './sheets/Scores.svelte';
import { describeAction, explainAction, narrate, prompt, sourceLabel, wasted } from './text';
import { boxWords, characters } from './text/box';
import { coachWords } from './text/coach';
import { tips } from './tips';
import type { Board, GameEvent, View } from './types';

const LEVELS = ['white', 'blue', 'yellow', 'green'] as const;

const darwinsJourney: GameModule<View, Board, GameEvent> = {
  Board: BoardView,
  Rules,
  Result: Scores,
  prompt: (frame) => (isUntold(frame) ? t('alfred-playing') : prompt(frame)),
  isTelling: isUntold,
  narrate,
  describeAction,
  explainAction,
  wasted,
  coach: coachWords,
  box: boxWords,
  characters,
  sourceLabel,
  optionTexts: {
    first_game: { label: t('first-game'), help: t('first-game-help') },
    alfred: {
      label: t('level'),
      help: t('level-help'),
      choices: Object.fromEntries(LEVELS.map((level) => [level, t(`level-${level}`)])),
    },
  },
  provenance: t('provenance'),
  tips,
  guidedOptions: { first_game: true },
  holdMs(frame) {
    const { events } = frame;
    if (alfredActs(frame)) return tellingMs(frame);
    if (events.some(({ kind }) => kind === 'goal_scored')) return 2600;
    // Stamps go one at a time, and would otherwise make a slow turn of it.
    return events.every(({ kind }) => kind === 'stamp_sent') ? 250 : 480;
  },
  isPrivate: ({ view }) => view.phase === 'draft' && !view.alfred,
};

export default darwinsJourney;
