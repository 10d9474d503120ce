import type { components } from '../../api/schema';
import type { BoardProps, Frame as AnyFrame } from '../contract';

type Schemas = components['schemas'];

export type Board = Schemas['TokaidoBoard'];
export type View = Schemas['TokaidoView'];
export type Space = Schemas['TokaidoSpace'];
export type Pawn = Schemas['TokaidoPawn'];
export type Option = Schemas['TokaidoOption'];
export type Figures = Pick<Option, 'cost' | 'points' | 'coins'>;
export type Question = Pick<View, 'options' | 'barred'>;
export type Gained = Schemas['TokaidoGained'];
export type Moved = Schemas['TokaidoMoved'];
export type Ending = Schemas['TokaidoEnding'];
export type Award = Schemas['TokaidoAward'];
export type Visit = Schemas['TokaidoVisit'];
export type Bar = Schemas['TokaidoBarred']['reason'];
export type Power = Schemas['TokaidoTraveler']['power'];
export type Amulet = Schemas['TokaidoUsed']['amulet'];
export type SouvenirKind = Schemas['TokaidoSouvenir']['kind'];
export type Event =
  | Gained
  | Moved
  | Schemas['TokaidoDealt']
  | Schemas['TokaidoLinedUp']
  | Schemas['TokaidoShop']
  | Schemas['TokaidoPassed']
  | Schemas['TokaidoUsed'];

/** Whom a message speaks to: "you", or `name` where several people share the device. */
export type Addressee = { named: boolean; name: string };

export type Frame = AnyFrame<View, Board, Event>;
export type Table = BoardProps<View, Board, Event>;
/** What a control needs in order to offer an action. */
export type Controls = Pick<Table, 'frame' | 'hints' | 'act'>;
