import { messageOf } from './notices.svelte';

/** A form's request: one at a time, with its error kept to show beside the form. */
export class Task {
  busy = $state(false);
  error = $state<string | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      this.error = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
