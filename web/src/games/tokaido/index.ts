import '@fontsource/shippori-mincho/latin-700.css';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import Finale from './ending/Finale.svelte';
import Rules from './Rules.svelte';
import { holdMs } from './scenes/timing';
import { isDeciding } from './table';
import { text } from './text';
import { tips } from './tips';
import './tokaido.css';
import type { Board as Printed, Event, View } from './types';
import { describeAction, explainAction, narrate, prompt } from './words';

const PRIVATE_DECISIONS: View['decision'][] = ['eat', 'keep', 'offer'];

export default {
  Board,
  Rules,
  Finale,
  prompt,
  narrate,
  describeAction,
  explainAction,
  tips,
  holdMs,
  sourceLabel: (source) => text.sources[source] ?? source,
  optionTexts: text.variants,
  isPrivate: (frame) =>
    frame.view.tiles.length > 0 ||
    (isDeciding(frame) && PRIVATE_DECISIONS.includes(frame.view.decision)),
} satisfies GameModule<View, Printed, Event>;
