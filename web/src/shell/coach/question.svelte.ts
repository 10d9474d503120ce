import type { Hint } from '../../games/contract';
import type { AnyFrame } from '../../games/registry';
import { Task } from '../task.svelte';

export interface Answer {
  right: boolean;
  says: string;
  /** The best move, once it may be shown. */
  solution?: string;
}

/** A position in which to find a good move. The pieces stay put, and each try gets a mark. */
export class Question {
  answer = $state.raw<Answer>();
  readonly task = new Task();
  #tries = $state.raw<Hint[]>([]);

  /** `judge` is given null for giving up. `played` is a move that is known to be wrong. */
  constructor(
    readonly position: AnyFrame,
    readonly judge: (move: string[] | null) => Promise<Answer>,
    played?: string,
  ) {
    if (played) this.#tries = [{ action: played, verdict: 'played' }];
  }

  get solution(): string | undefined {
    return this.answer?.solution;
  }

  readonly hints: Hint[] = $derived([
    ...(this.solution ? [{ action: this.solution, verdict: 'better' as const }] : []),
    ...this.#tries,
  ]);

  get frame(): AnyFrame {
    const marked = this.hints.map(({ action }) => action);
    const open = this.task.busy ? [] : this.position.actions;
    const actions = this.solution ? open.filter((action) => marked.includes(action)) : open;
    return { ...this.position, actions };
  }

  try(move: string[] | null): void {
    if (this.solution) return;
    void this.task.run(async () => {
      this.answer = await this.judge(move);
      if (!move) return;
      const verdict = this.answer.right ? 'better' : 'played';
      this.#tries = [{ action: move[0], then: move.slice(1), verdict }, ...this.#tries];
    });
  }
}
