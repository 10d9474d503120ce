import { api, byId } from '../../api/client';
import { Live } from '../../api/live';
import type { Schemas, ServerMessage, TableMessage } from '../../api/types';
import { t } from '../../i18n';
import { seatNames } from '../frames';
import { announce } from '../notices.svelte';
import { ensurePlayer, refreshPlayer } from '../player/me.svelte';
import { refusalText } from '../../api/refusals';
import { TableChat } from './chat.svelte';

/** This device's place at a table: the newest news, and who is there. */
export class Connection {
  table = $state.raw<TableMessage | null>(null);
  status = $state<'connecting' | 'open' | 'lost' | 'gone'>('connecting');
  /** Why the server last turned the socket away, if it said. */
  refusal = $state<string | null>(null);
  /** Why a server that answers cannot open the table. The socket keeps trying, for a restart. */
  unreadable = $state<string | null>(null);
  /** Why this device may not see a club's table. */
  barred = $state<string | null>(null);
  onchange: ((table: TableMessage) => void) | null = null;
  readonly chat: TableChat = new TableChat(this);
  readonly #live: Live<ServerMessage>;

  constructor(readonly id: string) {
    this.#live = new Live<ServerMessage>(`/api/tables/${id}/live`, {
      message: (message) => this.#receive(message),
      lost: () => (this.status = 'lost'),
      gone: () => (this.status = 'gone'),
    });
  }

  get isMember(): boolean {
    return Boolean(this.table?.host || this.table?.held.length);
  }

  nameOf(seat: number | null): string {
    return seat === null || !this.table ? t('seat-host') : seatNames(this.table.seats)[seat];
  }

  async join(wanted: Schemas['Join']): Promise<void> {
    await ensurePlayer(wanted.name ?? undefined);
    await api.post('/api/tables/{id}/join', { ...byId(this.id), body: wanted });
  }

  /** Gives the seat to a bot, or with null back to its person. */
  setBot(seat: number, bot: string | null): Promise<unknown> {
    const params = { path: { id: this.id, seat } };
    return api.put('/api/tables/{id}/seats/{seat}', { params, body: { bot } });
  }

  free(seat: number): Promise<unknown> {
    const params = { path: { id: this.id, seat } };
    return api.delete('/api/tables/{id}/seats/{seat}', { params });
  }

  /** The server learns whose socket it is only as it opens. */
  reconnect(): void {
    this.#live.connect();
  }

  probe(within?: number): void {
    this.#live.probe(within);
  }

  close(): void {
    this.#live.close();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'table') return this.#changed(message);
    const table = this.table;
    if (message.type === 'problem') {
      if (message.code === 'bad_token') return void refreshPlayer().catch(() => {});
      this.refusal = refusalText(message);
      if (message.code === 'damaged') this.unreadable = this.refusal;
      else if (message.code === 'not_a_member') this.barred = this.refusal;
      else if (table && message.code !== 'not_found') announce(this.refusal, true);
    }
    if (!table) return;
    if (message.type === 'presence') {
      const seats = table.seats.map((seat, n) => ({ ...seat, online: message.online.includes(n) }));
      this.table = { ...table, seats, spectators: message.spectators };
    } else if (message.type === 'hint') {
      const seat = { ...table.seats[message.seat], hints_used: message.hints_used };
      this.table = { ...table, seats: table.seats.with(message.seat, seat) };
      if (!table.held.includes(message.seat))
        announce(t('hints-asked', { name: this.nameOf(message.seat) }));
    } else if (message.type === 'chat') {
      this.chat.hear(message);
    }
  }

  #changed(table: TableMessage): void {
    this.table = table;
    this.status = 'open';
    this.refusal = this.unreadable = null;
    if (table.cause === 'connect') void this.chat.load();
    this.onchange?.(table);
  }
}
