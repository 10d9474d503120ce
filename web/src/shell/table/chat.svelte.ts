import { api, byId } from '../../api/client';
import type { ChatLine } from '../../api/types';
import { t } from '../../i18n';
import { defaultName } from '../names';
import { announce, complain } from '../notices.svelte';
import { ownTable } from '../player/me.svelte';
import type { Connection } from './connection.svelte';

/** A table's chat, and how far the player has read it on any of their devices. */
export class TableChat {
  lines = $state.raw<ChatLine[]>([]);
  /** Kept here, so that it outlasts the lobby and a closed panel. */
  draft = $state('');
  /** Whether the chat is on show. */
  reading = false;
  /** Null until it is known. */
  #readUpTo = $state<number | null>(null);

  constructor(readonly connection: Connection) {}

  get unread(): ChatLine[] {
    const read = this.#readUpTo ?? Infinity;
    return this.lines.filter((line) => line.number > read && !this.#isOwn(line));
  }

  get isLoaded(): boolean {
    return this.#readUpTo !== null;
  }

  nameOn({ name, default_name, seat }: ChatLine): string {
    if (default_name) return defaultName(default_name);
    return name ?? this.connection.nameOf(seat);
  }

  wordsOf(line: ChatLine): string {
    return line.notice ? t(`chat-notice-${line.notice}`, { name: this.nameOn(line) }) : line.text;
  }

  async load(): Promise<void> {
    try {
      const [lines, own] = await Promise.all([
        api.get('/api/tables/{id}/chat', byId(this.connection.id)),
        this.connection.isMember ? ownTable(this.connection.id) : null,
      ]);
      const last = lines.at(-1)?.number ?? 0;
      this.lines = [...lines, ...this.lines.filter(({ number }) => number > last)];
      // Nothing that was said before a spectator came is news to them.
      this.#readUpTo = Math.max(this.#readUpTo ?? 0, own?.chat_read ?? this.#readUpTo ?? last);
    } catch (error) {
      complain(error);
    }
  }

  async say(words: string): Promise<void> {
    this.hear(
      await api.post('/api/tables/{id}/chat', {
        ...byId(this.connection.id),
        body: { text: words },
      }),
    );
  }

  hear(line: ChatLine): void {
    if (this.lines.some(({ number }) => number === line.number)) return;
    if (line.notice === 'left' || line.notice === 'freed') {
      // As the server has just done, so that their words never pass for the next person's.
      const { seat, name, default_name } = line;
      this.lines = this.lines.map((said) =>
        said.seat === seat && !said.name ? { ...said, name, default_name } : said,
      );
    }
    this.lines = [...this.lines, line].sort((a, b) => a.number - b.number);
    if (this.reading || this.#isOwn(line)) return;
    announce(
      line.notice
        ? this.wordsOf(line)
        : t('chat-said', { name: this.nameOn(line), line: line.text }),
    );
  }

  markRead(): void {
    const last = this.unread.at(-1)?.number;
    if (last === undefined) return;
    this.#readUpTo = last;
    // At worst the lines are marked once more.
    if (this.connection.isMember)
      api
        .patch('/api/me/tables/{id}', { ...byId(this.connection.id), body: { chat_read: last } })
        .catch(() => {});
  }

  #isOwn({ seat, notice, name }: ChatLine): boolean {
    const { table } = this.connection;
    if (!table || (notice !== 'resigned' && (notice || name))) return false;
    return seat === null ? table.host : table.held.includes(seat);
  }
}
