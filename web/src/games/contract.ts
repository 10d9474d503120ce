// What the shell asks of a game's folder. `games/<name>/index.ts` default-exports a GameModule.
// A label stands alone: the shell shows it by itself, after a colon or in quotes, and never alters it.
import type { Component } from 'svelte';
import type { Schemas } from '../api/types';

export type OptionValue = boolean | number | string | null;

export interface SeatInfo {
  name: string;
  /** A CSS colour that white text reads on. Pair it with `ui/SeatMark.svelte`, the seat's shape. */
  color: string;
  /** The bot that plays this seat, or null for a person. */
  bot: string | null;
}

export type Grade = Schemas['AnalysedMove']['grade'];

export interface Hint {
  action: string;
  /** The actions that go with it in one gesture. */
  then?: string[];
  /** In a hint, `equal` is as good as the first. */
  grade?: Grade;
  /** An analysis shows each move's grade in place of its rank. */
  rating?: Grade;
  /** A question ticks a good move, and crosses a poor one. */
  verdict?: 'better' | 'played';
}

/** By the codes of the game's `Advisor`. */
export interface CoachWords<Reason extends string = string, Habit extends string = string> {
  /** Whole sentences. */
  reasons: Record<Reason, (reason: Schemas['Reason']) => string>;
  /** Labels, such as "Spending coins too early". */
  habits: Record<Habit, string>;
}

/** One moment of a table, through one pair of eyes. */
export interface Frame<View, Board, Event> {
  /** `game.board()`: the printed parts. */
  board: Board;
  /** `state.view(seat)`. */
  view: View;
  /** What led here from the frame before; empty after a reload, an undo or a jump. */
  events: Event[];
  options: Record<string, OptionValue>;
  seats: SeatInfo[];
  /** Whose eyes these are; null for a spectator. */
  seat: number | null;
  /** Whether several people play at this device, so that "you" needs a name. */
  shared: boolean;
  toMove: number | null;
  over: boolean;
  /** The names of the actions that this device may take now; empty otherwise. */
  actions: string[];
  /** The view in words and each action's cost and gain, for a game with no drawn board. */
  plain?: { text: string; explanations: Record<string, string> };
}

export interface BoardProps<View, Board, Event> {
  frame: Frame<View, Board, Event>;
  /** Moves to mark on the board, best first. */
  hints: Hint[];
  /** Multiplies any wait of the board's own, as it does `holdMs`. Zero skips them. */
  pace: number;
  /** The anchor of the tip on show, which the board must not keep in a closed section. */
  pointing: string | null;
  /** With `then`, several actions are one move. None but the last may draw or show the seat a secret. */
  act: (action: string, ...then: string[]) => void;
  /** Ends this frame's `holdMs`, for a player who has seen enough. */
  hurry: () => void;
  /** Replaces the turn line's prompt during a choice of several clicks; null restores it. */
  say: (prompt: string | null) => void;
}

/** A guided first game shows each tip once, the first time that it is returned. */
export interface Tip {
  id: string;
  title: string;
  text: string;
  /** Points at the element whose `data-guide` attribute has this value. */
  anchor?: string;
  /**
   * Says it without words. Such a tip is read aloud, and goes when its anchor is pressed. It points
   * with a hand, which keeps off every element that is marked `data-uncovered`.
   */
  picture?: Component;
  /** Shows for as long and as often as it is returned, and is read aloud only the first time. */
  repeats?: boolean;
}

export interface OptionText {
  label: string;
  help?: string;
  /** Labels by `String(choice)`, for an option that is not a switch. */
  choices?: Record<string, string>;
}

export interface Trophy {
  id: string;
  shiny: boolean;
  aided: boolean;
  /** Whether it was won on cardboard. */
  box?: boolean;
}

export interface CrewBook {
  name: string;
  trophies: Trophy[];
  unlocked: string[];
}

export interface SetupProps {
  options: Record<string, OptionValue>;
  crew: CrewBook | null;
  change: (options: Record<string, OptionValue>) => void;
}

export interface BookProps {
  crew: CrewBook;
  /** Starts a game for this crew. */
  start: (options: Record<string, OptionValue>) => void;
}

export interface ResultProps<View, Board, Event> {
  frame: Frame<View, Board, Event>;
  /** What this game put in the crew's book. */
  trophy: Trophy | null;
  /** The rewards that the crew did not have before that trophy. */
  unlocked: string[];
}

export interface FinaleProps<View, Board, Event> {
  frame: Frame<View, Board, Event>;
  pace: number;
  /** Goes on to the results. */
  done: () => void;
}

export interface DealtLine {
  label?: string;
  text: string;
  note?: string;
}

/** By the ids that the game's `Box` deals, and asks its score pad for. */
export interface BoxWords<Board> {
  dealt(
    dealt: Schemas['Dealt'],
    board: Board,
    names: string[],
  ): { title: string; help?: string; lines: DealtLine[] };
  /** Where the deal may not match a real box. */
  dealNote?: string;
  section(section: string): { title: string; help?: string };
  field(field: Schemas['PadField']): string;
  choice(field: Schemas['PadField'], choice: string): string;
  /** For a screen reader, where a choice's own name leans on its place. */
  spoken?(field: Schemas['PadField'], choice: string): string;
  award?: (id: string) => string;
  /** How a team did. */
  verdict?(sums: Schemas['PadSums']): string;
}

export interface GameModule<View, Board, Event> {
  /**
   * Fills the room that the shell's bar and panels leave, and follows its size, not the window's.
   * Every control has `data-action="<name>"`.
   */
  Board: Component<BoardProps<View, Board, Event>>;
  Rules: Component<{ board: Board }>;
  /** The turn line: whose turn it is and what to do. */
  prompt(frame: Frame<View, Board, Event>): string;
  /** A log sentence, or null for an event that needs none. For an `Advisor.reminder`, a label. */
  narrate(event: Event, board: Board, seats: SeatInfo[]): string | null;
  /** An action's label, for hints and reviews, with any that go with it in one gesture. */
  describeAction(action: string, frame: Frame<View, Board, Event>, then?: string[]): string;
  /** Its cost and gain, in whole sentences. */
  explainAction?(action: string, frame: Frame<View, Board, Event>, then?: string[]): string;
  /** Why this action is known to be wasted, if it is. The shell then asks before playing it. */
  wasted?(action: string, frame: Frame<View, Board, Event>, then: string[]): string | null;
  /** The label of a key of `state.score_sources()`. */
  sourceLabel(source: string): string;
  coach?: CoachWords;
  box: BoxWords<Board>;
  /** Labels for the ids of `state.characters()`, and a heading for those that a member plays most. */
  characters?: { favourites: string; name: (id: string) => string };
  /** The label of the `Advisor.bonus`, such as "Legendary result". */
  bonusLabel?: string;
  optionTexts: Record<string, OptionText>;
  /** For the set-up: which of the standard components are not the printed ones. */
  provenance?: string;
  /** The tips that matter in this frame, most pressing first. */
  tips(frame: Frame<View, Board, Event>): Tip[];
  /** Options that suit a guided first game. */
  guidedOptions?: Record<string, OptionValue>;
  /** How long this frame stays up before a later one may replace it. Default 350. */
  holdMs?(frame: Frame<View, Board, Event>): number;
  /** Whether the board is still playing out what led here. The bar then keeps the outcome back. */
  isTelling?(frame: Frame<View, Board, Event>): boolean;
  /** Whether this frame shows something that is never shown again. It waits for open dialogs. */
  isFleeting?(frame: Frame<View, Board, Event>): boolean;
  /** Whether the view shows what others at this device must not see, and so needs the curtain. */
  isPrivate?(frame: Frame<View, Board, Event>): boolean;
  /** Replaces the shell's option controls in the new-game dialog. */
  Setup?: Component<SetupProps>;
  /** A crew's trophy book, for a game with a campaign. */
  Book?: Component<BookProps>;
  /** Takes the board's place for those who see the game end, until the results. */
  Finale?: Component<FinaleProps<View, Board, Event>>;
  /** Replaces the score table at the top of the end screen. */
  Result?: Component<ResultProps<View, Board, Event>>;
}
