import { api, byId } from '../../api/client';
import type { ReviewReport, Schemas } from '../../api/types';
import { t } from '../../i18n';
import { Task } from '../task.svelte';

const POLL_MS = 500;
const MOST_QUESTIONS = 8;

/** A review from before 0.8.0 may have only its English `reason`. */
export type Mark = Omit<Schemas['MarkedMove'], 'remarks'> & Partial<Schemas['ReviewedMistake']>;

/** Starts a game's review, and follows it until it is done or left. */
export class Reviewer {
  report = $state.raw<ReviewReport>();
  readonly task = new Task();
  #left = false;

  constructor(readonly id: string) {}

  readonly marks: Mark[] = $derived(
    this.report?.marks ??
      (this.report?.mistakes ?? []).map((old) => ({
        ...old,
        grade: 'mistake',
        bonus: 0,
        habit: null,
        why: null,
      })),
  );

  async follow(renew = false): Promise<void> {
    const { id } = this;
    const params = { path: { id }, query: { renew } };
    this.report = await api.post('/api/replays/{id}/review', { params });
    while (this.report.status === 'running' && !this.#left) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      this.report = await api.get('/api/replays/{id}/review', byId(id));
    }
    if (!this.#left && this.report.status !== 'done') throw new Error(t('review-failed'));
  }

  start(renew = false): void {
    void this.task.run(() => this.follow(renew));
  }

  leave(): void {
    this.#left = true;
  }
}

/** The costliest, in the order of play. Inaccuracies are asked about only if there is nothing worse. */
export function worthAsking(marks: Mark[]): Mark[] {
  const serious = marks.filter(({ grade }) => grade !== 'inaccuracy');
  return (serious.length ? serious : marks)
    .slice(0, MOST_QUESTIONS)
    .toSorted((a, b) => a.step - b.step);
}
