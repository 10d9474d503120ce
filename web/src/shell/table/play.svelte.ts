import { api, byId, slowly, until } from '../../api/client';
import type { ApiError } from '../../api/errors';
import type { Perspective, Schemas, TableMessage } from '../../api/types';
import type { AnyFrame, AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { openDialogs } from '../../ui/dialogs.svelte';
import { notesOn, settings, updateNotes } from '../device';
import { frameOf, holdOf } from '../frames';
import { announce, complain, showWaiting } from '../notices.svelte';
import type { Connection } from './connection.svelte';
import { History } from './history.svelte';
import { Queue } from './queue.svelte';

const LAST_MOVE_MS = 1200;
const SLOW_MS = 1000;
const SOCKET_MS = 2500;

interface Scene {
  table: TableMessage;
  frame: AnyFrame;
  /** The seat that the device must be passed to before its cards show. */
  curtain: number | null;
}

type Sending = ReturnType<typeof byId> & ReturnType<typeof until>;

/** A move or an undo that is on its way, and the table that it was made at. */
interface Sent {
  at: TableMessage;
  ended: AbortController;
  /** For an undo that has had no answer. It still counts if a bot gets a move in first. */
  outlastsReplies: boolean;
  isLate?: true;
}

/** A game in progress: the moment on show, which may trail the server, and the moves sent. */
export class Play {
  scene: Scene;
  hints = $state.raw<Schemas['HintedMove'][]>([]);
  hinting = $state(false);
  /** Whether to show what happened while the player was away. */
  catchingUp = $state(false);
  readonly history: History;
  readonly queue = new Queue<TableMessage>(
    (table, last) => this.#show(table, last),
    (table) =>
      openDialogs.size > 0 && Boolean(this.game.isFleeting?.(frameOf(this.board, table, table))),
  );
  #latest: TableMessage;
  #sent = $state.raw<Sent | null>(null);
  /** Of several people at this device, the one who has it. */
  #holder: number | null = null;
  #lastMover: number | null = null;
  #seenStep: number;

  constructor(
    readonly connection: Connection,
    readonly game: AnyGame,
    readonly board: unknown,
    table: TableMessage,
  ) {
    this.history = new History(table.id);
    this.#latest = $state.raw(table);
    this.scene = $state.raw(this.#sceneOf({ ...table, cause: 'connect' }, true));
    this.#seenStep = notesOn(table.id).visited ? 0 : Infinity;
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const { table } = this.scene;
    const returned = () => document.hidden || this.#welcomeBack();
    this.connection.onchange = (next) => this.#receive(next);
    document.addEventListener('visibilitychange', returned);
    if (table.held.length) updateNotes(table.id, (notes) => (notes.visited = true));
    this.#loadHistory();
    return () => {
      this.connection.onchange = null;
      document.removeEventListener('visibilitychange', returned);
      this.queue.stop();
      if (this.#sent?.isLate) announce(t('table-unsent'), true);
      this.#endSending();
    };
  }

  get busy(): boolean {
    return this.#sent !== null || this.queue.backlog > 0;
  }

  /** At a shared device, the one who may undo is not always the one whose turn it is. */
  get undoer(): Perspective {
    return this.#latest.perspectives.find((one) => one.undo_steps > 0) ?? this.#latest;
  }

  /** Whether the turn has come here, while what led to it waits behind a dialog. */
  get isAwaited(): boolean {
    return this.#waitsBehindDialog && this.#latest.actions.length > 0;
  }

  get #waitsBehindDialog(): boolean {
    return openDialogs.size > 0 && this.queue.backlog > 0;
  }

  act(action: string, then: string[]): void {
    if (this.busy) return;
    this.#send('move', (revision, sending) =>
      api.post('/api/tables/{id}/actions', {
        ...sending,
        body: { revision, action, then, skip_forced: true },
      }),
    );
  }

  /** It need not wait for the bots' replies to be shown, since it takes those back too. */
  undo(scope: Schemas['Undo']['scope']): void {
    if (this.#sent) return;
    this.#send('undo', (revision, sending) =>
      api.post('/api/tables/{id}/undo', { ...sending, body: { revision, scope } }),
    );
  }

  async askHint(): Promise<void> {
    if (this.hinting) return;
    const { table } = this.scene;
    this.hinting = true;
    try {
      const hints = await api.post('/api/tables/{id}/hint', {
        ...byId(table.id),
        body: { revision: table.revision },
        ...slowly,
      });
      if (hints.revision !== this.scene.table.revision) return;
      this.catchingUp = false;
      this.hints = hints.moves;
    } catch (error) {
      if (table.revision === this.scene.table.revision) complain(error);
    } finally {
      this.hinting = false;
    }
  }

  liftCurtain(): void {
    this.#holder = this.scene.curtain;
    this.scene = this.#sceneOf({ ...this.scene.table, cause: 'connect' }, !this.queue.backlog);
  }

  /** It is sent until the table has moved on, so the page never has to guess if it was played. */
  #send(
    kind: 'move' | 'undo',
    request: (revision: number, sending: Sending) => Promise<Schemas['Accepted']>,
  ): void {
    const { id, revision } = this.#latest;
    const ended = new AbortController();
    const { signal } = ended;
    const sent: Sent = (this.#sent = { at: this.#latest, ended, outlastsReplies: kind === 'undo' });
    this.catchingUp = false;
    setTimeout(() => {
      if (signal.aborted) return;
      sent.isLate = true;
      showWaiting(t('table-sending'), new Promise((end) => signal.addEventListener('abort', end)));
      this.connection.probe(SOCKET_MS);
    }, SLOW_MS);
    const answered = (answer: Schemas['Accepted']) => {
      sent.outlastsReplies = false;
      if (!signal.aborted && this.#latest.revision >= answer.revision) this.#endSending();
    };
    request(revision, { ...byId(id), ...until(signal) }).then(answered, (error: ApiError) => {
      if (error.code === 'unreachable') return;
      if (!signal.aborted) this.#endSending();
      this.connection.probe();
      if (error.code === 'stale') announce(error.message);
      else complain(error);
    });
  }

  #endSending(): void {
    this.#sent?.ended.abort();
    this.#sent = null;
  }

  #receive(table: TableMessage): void {
    const { held } = this.scene.table;
    this.#latest = table;
    // With other seats, the log is seen through other eyes.
    if (table.cause === 'connect' || table.held.join() !== held.join()) this.#loadHistory();
    else this.history.follow(table);
    // The answer to one's own click never waits, and a hidden tab has nobody to wait for.
    const jump = table.cause === 'undo' || (table.cause === 'connect' && !this.#waitsBehindDialog);
    if (jump || this.#sent !== null || document.hidden) this.queue.cut(table);
    else this.queue.push(table);
  }

  #loadHistory(): void {
    const seen = this.#seenStep;
    this.history.load().then(() => this.#welcomeBack(seen), complain);
  }

  #welcomeBack(seen = this.#seenStep): void {
    const { held, step, over, continued } = this.scene.table;
    const moved = this.history.lastMoveBy(held);
    // On a device that has not been here, only a move made elsewhere shows that they have.
    const known = seen === Infinity && moved && !continued ? moved : Math.max(seen, moved);
    if (held.length && !over && step > known) {
      this.catchingUp = true;
    }
    this.#seenStep = step;
  }

  #show(table: TableMessage, last: boolean): number {
    if (table.step !== this.scene.table.step || table.cause === 'undo') this.hints = [];
    if (!document.hidden) this.#seenStep = table.step;
    const sent = this.#sent;
    const overtaken = sent?.outlastsReplies && table.step >= sent.at.step;
    if (table.revision !== sent?.at.revision && !overtaken) this.#endSending();
    this.scene = this.#sceneOf(table, last);
    if (table.cause !== 'move') return 0;
    const hold = holdOf(this.game, this.scene.frame);
    return table.over ? Math.max(hold, LAST_MOVE_MS * settings.value.pace) : hold;
  }

  #sceneOf(table: TableMessage, last: boolean): Scene {
    const { perspective, curtain } = this.#perspectiveFor(table);
    const frame = frameOf(this.board, table, perspective);
    if (!last) frame.actions = [];
    if (table.cause === 'connect') frame.events = [];
    return {
      table,
      frame,
      curtain: last ? curtain : null,
    };
  }

  #perspectiveFor(table: TableMessage): { perspective: Perspective; curtain: number | null } {
    const of = (seat: number | null) => table.perspectives.find((one) => one.seat === seat);
    const onlooker = of(null);
    if (!onlooker) return { perspective: table, curtain: null };
    const secret = (one: Perspective) => this.game.isPrivate?.(frameOf(this.board, table, one));
    const mover = table.perspectives.find(({ actions }) => actions.length > 0);
    // Once the turn has left the holder, or has nothing to hide, anyone may be looking.
    if (!mover || mover.seat !== this.#holder || !secret(mover)) this.#holder = null;
    if (mover) {
      this.#lastMover = mover.seat;
      const covered = this.#holder === null && secret(mover);
      return covered
        ? { perspective: onlooker, curtain: mover.seat }
        : { perspective: mover, curtain: null };
    }
    const last = of(this.#lastMover) ?? onlooker;
    return { perspective: secret(last) ? onlooker : last, curtain: null };
  }
}
