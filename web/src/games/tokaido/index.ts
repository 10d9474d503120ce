import '@fontsource/shippori-mincho/latin-700.css';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import Finale from './ending/Finale.svelte';
import Rules from './Rules.svelte';
import { holdMs } from './scenes/timing';
import { isPrivate } from './secrets';
import { text } from './text';
import { boxWords, characters } from './text/box';
import { coachWords } from './text/coach';
import { tips } from './tips';
import './tokaido.css';
import type { Board as Printed, Event, View } from './types';
import { describeAction, explainAction, narrate, prompt, wasted } from './words';

export default {
  Board,
  Rules,
  Finale,
  prompt,
  narrate,
  describeAction,
  explainAction,
  wasted,
  coach: coachWords,
  box: boxWords,
  characters,
  tips,
  holdMs,
  sourceLabel: (source) => text.sources[source] ?? source,
  optionTexts: text.variants,
  provenance: text.crossroads.provenance,
  isPrivate,
} satisfies GameModule<View, Printed, Event>;
