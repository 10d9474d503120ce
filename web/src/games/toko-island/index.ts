import './theme.css';
import type { GameModule } from '../contract';
import { boxWords } from './box';
import { coachWords } from './coach';
import { t } from './messages';
import { sourceLabel } from './names';
import { describeAction, explainAction, narrate, prompt } from './narration';
import { optionTexts } from './options';
import { holdMs, isFleeting } from './pacing';
import Book from './pages/Book.svelte';
import Result from './pages/Result.svelte';
import Rules from './pages/Rules.svelte';
import Setup from './pages/Setup.svelte';
import Table from './table/Table.svelte';
import { tips } from './tips';
import type { Board, Event, View } from './types';

export default {
  Board: Table,
  Rules,
  Setup,
  Book,
  Result,
  prompt,
  narrate,
  describeAction,
  explainAction,
  coach: coachWords,
  box: boxWords,
  bonusLabel: t('bonus'),
  sourceLabel,
  optionTexts,
  provenance: t('provenance'),
  tips,
  guidedOptions: { mission: 'lamarck', level: 'easy' },
  holdMs,
  isFleeting,
} satisfies GameModule<View, Board, Event>;
