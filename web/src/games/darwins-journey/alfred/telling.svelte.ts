// Plays an update in which Alfred acts a step at a time, in place of the frame that it ends in.
import { untrack } from 'svelte';
import { openDialogs } from '../../../ui/dialogs.svelte';
import type { BoardProps } from '../../contract';
import type { Board, Frame, GameEvent, View } from '../types';
import { alfredActs, beatsOf } from './beats';
import { rewind } from './rewind';

/** Each step starts a little late, and the next update must not cut the last one short. */
const SLACK = 1.05;

/** The events that were last told to the end. The turn line and the tips wait for that too. */
let told = $state.raw<GameEvent[]>();

export const isUntold = (frame: Frame) => told !== frame.events && alfredActs(frame);

export const tellingMs = (frame: Frame) =>
  SLACK * beatsOf(frame).reduce((sum, { ms }) => sum + ms, 0);

export class Telling {
  readonly #props: () => BoardProps<View, Board, GameEvent>;
  #lastView: View | undefined;

  constructor(props: () => BoardProps<View, Board, GameEvent>) {
    this.#props = props;
    $effect(() => {
      this.#lastView = this.real.view;
    });
    $effect(() => {
      if (this.#unwanted) this.skip();
    });
    $effect(() => {
      if (!this.beat || this.paused || openDialogs.size) return;
      const timer = setTimeout(() => this.next(), this.beat.ms * props().pace);
      return () => clearTimeout(timer);
    });
  }

  /** The frame that the update ends in. */
  get real(): Frame {
    return this.#props().frame;
  }
  get #hinted(): boolean {
    return this.#props().hints.length > 0;
  }
  get #pace(): number {
    return this.#props().pace;
  }
  /** Whoever asks for a hint is thinking about their own turn. */
  readonly #unwanted = $derived(!this.#pace || this.#hinted);
  readonly #events = $derived(this.real.events);
  readonly #script = $derived.by(() => {
    void this.#events;
    return untrack(() => ({
      beats: this.#pace && alfredActs(this.real) ? beatsOf(this.real) : [],
      before: this.#lastView ?? this.real.view,
    }));
  });
  /** Every update starts again from its first step, and plays by itself. */
  index = $derived((void this.#script, 0));
  paused = $derived((void this.#script, false));
  readonly beats = $derived(this.#script.beats);
  readonly beat = $derived(
    told === this.#events || this.#unwanted ? undefined : this.beats.at(this.index),
  );
  /** What has been shown of this update, with the step in hand. */
  readonly shown = $derived(
    this.beat ? this.beats.slice(0, this.index + 1).flatMap(({ events }) => events) : [],
  );

  /** What the table draws. */
  readonly frame: Frame = $derived.by(() => {
    const { real, beat } = this;
    if (!beat) return this.beats.length ? { ...real, events: [] } : real;
    const view = rewind(real, this.shown.length, this.#script.before);
    if (beat.his) view.to_move = real.board.players;
    return { ...real, view, events: beat.events, actions: [], over: false };
  });

  next(): void {
    if (this.index + 1 < this.beats.length) this.index++;
    else this.skip();
  }

  skip(): void {
    if (!isUntold(this.real)) return;
    told = this.#events;
    untrack(() => this.#props().hurry());
  }
}
