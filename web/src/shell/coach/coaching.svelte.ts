import { untrack } from 'svelte';
import type { Hint } from '../../games/contract';
import type { AnyFrame } from '../../games/registry';
import { t } from '../../i18n';
import { announce, complain } from '../notices.svelte';
import { stopAt, type Viewer } from '../replay/viewer.svelte';
import { Analyser } from './analyser.svelte';
import { Line, type Place } from './line.svelte';
import { questionOf } from './mistakes';
import type { Question } from './question.svelte';
import type { Mark } from './reviewer.svelte';

interface Quiz {
  marks: Mark[];
  index: number;
  found: number;
  question: Question;
}

/** What a replay's board is used for beside watching: analysis, or questions on its mistakes. */
export class Coaching {
  /** While analysing. A quiz waits behind it. */
  line = $state.raw<Line>();
  quiz = $state.raw<Quiz>();
  #asking = false;

  constructor(readonly viewer: Viewer) {
    $effect(() => {
      const { step } = viewer.replay.stops[viewer.shown.index];
      untrack(() => this.#follow(step));
    });
    $effect(() => {
      const { analyser } = this;
      void analyser?.run();
      return () => analyser?.stop();
    });
  }

  readonly analyser = $derived.by(() => {
    const shown = this.line?.shown;
    return shown && new Analyser(this.viewer.replay.id, shown);
  });

  /** It waits while the player looks at other moves. */
  get question(): Question | undefined {
    const { line, quiz, viewer } = this;
    if (line || !quiz) return undefined;
    const isThere = viewer.index === stopAt(viewer.replay, quiz.marks[quiz.index].step);
    return isThere ? quiz.question : undefined;
  }

  get frame(): AnyFrame | undefined {
    return this.line?.shown?.frame ?? this.question?.frame;
  }

  get hints(): Hint[] {
    const rated = this.analyser?.analysis?.moves ?? [];
    return this.question?.hints ?? rated.map(({ action, grade }) => ({ action, rating: grade }));
  }

  /** The game's own next move, while the line has not left it. */
  get recorded(): string | null {
    const { replay } = this.viewer;
    const shown = this.line?.shown;
    return shown && !shown.moves.length ? replay.stops[stopAt(replay, shown.step)].action : null;
  }

  act(move: string[]): void {
    const { question, line, viewer } = this;
    if (question) question.try(move);
    else if (move.join() !== this.recorded) line?.play(move);
    else if (!line?.busy && !viewer.behind) viewer.goTo(viewer.index + 1);
  }

  explore(place: Place): void {
    this.line ??= new Line(this.viewer.replay);
    this.#show(place.step);
    void this.line.go(place);
  }

  stopExploring(): void {
    this.line = undefined;
    if (this.quiz) this.#show(this.quiz.marks[this.quiz.index].step);
  }

  async ask(marks: Mark[], index = 0, found = 0): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    const question = await questionOf(this.viewer, marks[index]).catch(complain);
    this.#asking = false;
    if (!question) return;
    this.quiz = { marks, index, found, question };
    this.stopExploring();
  }

  askNext(): void {
    if (!this.quiz) return;
    const { marks, index, question } = this.quiz;
    const found = this.quiz.found + Number(Boolean(question.answer?.right));
    if (index + 1 < marks.length) return void this.ask(marks, index + 1, found);
    if (marks.length > 1) announce(t('question-done', { found, total: marks.length }));
    this.quiz = undefined;
  }

  #show(step: number): void {
    this.viewer.goTo(stopAt(this.viewer.replay, step));
  }

  /** The viewer has moved, perhaps only to catch up with a line. */
  #follow(step: number): void {
    const { line, viewer } = this;
    if (!viewer.behind && line && line.step !== step) {
      const isNext = !line.length && stopAt(viewer.replay, line.step) === viewer.index - 1;
      void line.go({ step, moves: [] }, isNext);
    }
  }
}
