import '@fontsource/shippori-mincho/latin-700.css';
import type { GameModule } from '../contract';
import Board from './Board.svelte';
import Finale from './ending/Finale.svelte';
import { t } from './messages';
import Rules from './Rules.svelte';
import { holdMs } from './scenes/timing';
import { isPrivate } from './secrets';
import { boxWords } from './text/box';
import { coachWords } from './text/coach';
import { narrate } from './text/log';
import { nameOf, sourceLabel } from './text/names';
import { variants } from './text/variants';
import { tips } from './tips';
import './tokaido.css';
import type { Board as Printed, Event, View } from './types';
import { describeAction, explainAction, prompt, wasted } from './words';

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
  characters: { favourites: t('favourite-travelers'), name: nameOf },
  tips,
  holdMs,
  sourceLabel,
  optionTexts: variants,
  provenance: t('provenance'),
  isPrivate,
} satisfies GameModule<View, Printed, Event>;
