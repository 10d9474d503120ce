import { api, byId, slowly } from '../../api/client';
import type { Schemas } from '../../api/types';
import { messageOf } from '../notices.svelte';
import type { Place } from './line.svelte';

/** Someone who steps quickly through a game asks nothing of the coach. */
const SETTLE_MS = 120;

/** One position's ratings, which sharpen until it is stopped. */
export class Analyser {
  analysis = $state.raw<Schemas['Analysis']>();
  error = $state<string | null>(null);
  #stopped = false;

  constructor(
    readonly id: string,
    readonly place: Place,
  ) {}

  async run(): Promise<void> {
    const body = { step: this.place.step, line: this.place.moves.flat() };
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    this.error = null;
    try {
      while (!this.#stopped && !(this.analysis && this.analysis.done >= this.analysis.total)) {
        const options = { ...byId(this.id), body, ...slowly };
        this.analysis = await api.post('/api/replays/{id}/analysis', options);
      }
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  stop(): void {
    this.#stopped = true;
  }
}
