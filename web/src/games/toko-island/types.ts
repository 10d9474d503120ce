import type { components } from '../../api/schema';
import type { Frame as AnyFrame } from '../contract';

type Schemas = components['schemas'];

export type View = Schemas['TokoView'];
export type Board = Schemas['TokoBoard'];
export type Event = Schemas['TokoEvent'];
export type Reminder = Schemas['TokoReminder'];
export type Frame = AnyFrame<View, Board, Event>;

export type Recess = Schemas['TokoRecess'];
export type Token = Schemas['TokoToken'];
export type Bay = Schemas['TokoBay'];
export type LiveCard = Schemas['TokoLiveCard'];
export type Goal = Schemas['TokoGoal'];

export type Mission = Board['mission'];
export type Level = Board['level'];
export type Zone = Recess['zone'];
export type Size = Token['size'];
export type Treasure = NonNullable<Token['face']>;
export type Tool = Schemas['TokoToolSlot']['tool'];
export type Special = Schemas['TokoSpecialState']['token'];
export type Outcome = NonNullable<View['result']>;
