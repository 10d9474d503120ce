import '@fontsource/shippori-mincho/latin-700.css';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import { shownGains } from './cards/gains';
import Rules from './Rules.svelte';
import { isDeciding } from './table';
import { text } from './text';
import { tips } from './tips';
import './tokaido.css';
import type { Board as Printed, Event, Frame, View } from './types';
import { describeAction, narrate, prompt } from './words';

const PRIVATE_DECISIONS: View['decision'][] = ['eat', 'keep', 'offer'];

function holdMs({ events }: Frame): number {
  if (shownGains(events).length) return 1200;
  return events.some(({ kind }) => kind === 'moved' || kind === 'shop') ? 700 : 350;
}

export default {
  Board,
  Rules,
  prompt,
  narrate,
  describeAction,
  tips,
  holdMs,
  sourceLabel: (source) => text.sources[source] ?? source,
  optionTexts: text.variants,
  isPrivate: (frame) =>
    frame.view.tiles.length > 0 ||
    (isDeciding(frame) && PRIVATE_DECISIONS.includes(frame.view.decision)),
} satisfies GameModule<View, Printed, Event>;
