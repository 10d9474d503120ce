import { api, wholeLog } from '../../api/client';
import type { LogEntry, TableMessage } from '../../api/types';

/** A table's log: fetched on connecting, then kept up from the socket. */
export class History {
  entries = $state.raw<LogEntry[]>([]);
  /** The changes that have arrived while the log is being fetched. */
  #meanwhile: TableMessage[] | null = null;

  constructor(readonly id: string) {}

  async load(): Promise<void> {
    const meanwhile: TableMessage[] = (this.#meanwhile = []);
    const log = await wholeLog((first) =>
      api.get('/api/tables/{id}/log', { params: { path: { id: this.id }, query: { first } } }),
    );
    if (this.#meanwhile !== meanwhile) return;
    this.#meanwhile = null;
    this.entries = log.entries;
    for (const table of meanwhile) if (table.revision > log.revision) this.follow(table);
  }

  follow(table: TableMessage): void {
    this.#meanwhile?.push(table);
    const kept = this.entries.filter(({ step }) => step <= table.step);
    // People who share a device share its log, so it holds only what all of them saw.
    const { events } = table.perspectives.find(({ seat }) => seat === null) ?? table;
    const fresh = (table.cause === 'move' || events.length > 0) && kept.at(-1)?.step !== table.step;
    this.entries = fresh ? [...kept, { step: table.step, seat: table.mover, events }] : kept;
  }

  /** The step that ended the last move by one of these seats, or zero. */
  lastMoveBy(seats: number[]): number {
    return this.entries.findLast(({ seat }) => seat !== null && seats.includes(seat))?.step ?? 0;
  }
}
