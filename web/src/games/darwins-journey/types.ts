import type { components } from '../../api/schema';
import type { Frame as AnyFrame } from '../contract';

type Schemas = components['schemas'];

export type Board = Schemas['DarwinBoard'];
export type View = Schemas['DarwinView'];
export type GameEvent = Schemas['DarwinEvent'];
export type Frame = AnyFrame<View, Board, GameEvent>;
export type EventOf<Kind> = Extract<GameEvent, { kind: Kind }>;

export type Alfred = Schemas['DarwinAlfred'];
export type AlfredBoard = Schemas['DarwinAlfredBoard'];
export type AlfredOption = Schemas['DarwinAlfredOption'];
export type Barred = Schemas['DarwinBarred'];
export type Bonus = Schemas['DarwinBonus'];
export type Cost = Schemas['DarwinCost'];
export type Decision = Schemas['DarwinDecision'];
export type Effect = Schemas['DarwinEffect'];
export type HeldCrew = Schemas['DarwinHeldCrew'];
export type HeldObjective = Schemas['DarwinHeldObjective'];
export type Need = Schemas['DarwinNeed'];
export type Option = Schemas['DarwinOption'];
export type Player = Schemas['DarwinPlayer'];
export type Source = Schemas['DarwinSource'];
export type Space = Schemas['DarwinSpace'];
export type Spot = Schemas['DarwinSpot'];
export type Target = Schemas['DarwinTarget'];
export type Track = Schemas['DarwinTrack'];
export type Worker = Schemas['DarwinWorker'];

export type Counted = Need['what'];
export type Seal = Worker['seals'][number];
export type Verb = Option['verb'];
