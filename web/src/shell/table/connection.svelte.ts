import { tables } from '../../api/http';
import { Live } from '../../api/live';
import type { ChatLine, ServerMessage, TableMessage } from '../../api/types';
import { followRematch, keepToken, keysOf, tokensOf, updateKeys } from '../device';
import { seatNames } from '../frames';
import { announce, complain } from '../notices.svelte';
import { text } from '../text';

/** This device's place at a table: the newest news, who is there, and the tokens that it holds. */
export class Connection {
  table = $state.raw<TableMessage | null>(null);
  status = $state<'connecting' | 'open' | 'lost' | 'gone'>('connecting');
  /** Why the server last turned the socket away, if it said. */
  refusal = $state<string | null>(null);
  chat = $state.raw<ChatLine[]>([]);
  unread = $state(false);
  /** Whether the chat is on show. */
  reading = false;
  onchange: ((table: TableMessage) => void) | null = null;
  readonly #live: Live;
  #offered = '';

  constructor(readonly id: string) {
    this.#live = new Live(id, {
      tokens: () => {
        this.#offered = this.#tokens().join();
        return this.#tokens();
      },
      message: (message) => this.#receive(message),
      lost: () => (this.status = 'lost'),
      // The tokens stay: the server may only have been started with another data folder.
      gone: () => (this.status = 'gone'),
    });
  }

  /** A seat's token, or with null the host's. */
  tokenOf(seat: number | null): string | undefined {
    const keys = keysOf(this.id);
    return seat === null ? keys.host : keys.seats[seat];
  }

  /** The token that speaks for this device. */
  get token(): string | undefined {
    return this.tokenOf(this.table?.held[0] ?? null);
  }

  nameOf(seat: number | null): string {
    return seat === null || !this.table ? text.seats.host : seatNames(this.table.seats)[seat];
  }

  async join(name: string): Promise<void> {
    const { seat, token } = await tables.join(this.id, { name });
    keepToken(this.id, seat, token);
    this.refresh();
  }

  /** Connects again if this browser's tokens have changed, as they may in another tab. */
  refresh(): void {
    if (this.#tokens().join() !== this.#offered) this.#live.connect();
  }

  async standIn(seat: number, bot: string | null): Promise<void> {
    await tables.standIn(this.id, seat, bot, this.tokenOf(seat) ?? this.tokenOf(null));
  }

  probe(): void {
    this.#live.probe();
  }

  close(): void {
    this.#live.close();
  }

  #tokens(): string[] {
    return tokensOf(this.id).map(({ token }) => token);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'table') return this.#changed(message);
    const table = this.table;
    if (message.type === 'problem') {
      this.refusal = message.detail;
      if (table && message.code !== 'not_found') announce(message.detail, true);
    }
    if (!table) return;
    if (message.type === 'presence') {
      const seats = table.seats.map((seat, n) => ({ ...seat, online: message.online.includes(n) }));
      this.table = { ...table, seats, spectators: message.spectators };
    } else if (message.type === 'hint') {
      const seat = { ...table.seats[message.seat], hints_used: message.hints_used };
      this.table = { ...table, seats: table.seats.with(message.seat, seat) };
      if (!table.held.includes(message.seat)) announce(text.hints.asked(this.nameOf(message.seat)));
    } else if (message.type === 'chat') {
      this.#addChat([message]);
      const own = message.seat === null ? table.host : table.held.includes(message.seat);
      if (own || this.reading) return;
      this.unread = true;
      announce(text.chat.said(this.nameOf(message.seat), message.text));
    }
  }

  #changed(table: TableMessage): void {
    this.table = table;
    this.status = 'open';
    this.refusal = null;
    this.#noteRefusedTokens(table);
    if (table.next_table) followRematch(this.id, table.next_table);
    if (table.cause === 'connect') tables.chat(this.id).then((all) => this.#addChat(all), complain);
    this.onchange?.(table);
  }

  #addChat(lines: ChatLine[]): void {
    const fresh = lines.filter((line) => !this.chat.some(({ number }) => number === line.number));
    this.chat = [...this.chat, ...fresh].sort((a, b) => a.number - b.number);
  }

  /** A token that was offered and not honoured has been claimed by another device. */
  #noteRefusedTokens({ held, host }: TableMessage): void {
    const before = keysOf(this.id).refused ?? [];
    const refused = tokensOf(this.id)
      .filter(({ seat }) => (seat === null ? !host : !held.includes(seat)))
      .map(({ token }) => token)
      .filter((token) => this.#offered.includes(token));
    if (refused.join() === before.join()) return;
    updateKeys(this.id, (keys) => (keys.refused = refused));
    if (refused.some((token) => !before.includes(token))) announce(text.transfer.moved);
  }
}
