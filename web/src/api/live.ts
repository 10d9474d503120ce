// A table's or a club's socket, which notices when it has died and connects again until it is closed.
const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000, 5000];
const GOODBYE = 1000;
const [NOT_A_MEMBER, NOT_FOUND] = [4403, 4404];

export interface LiveHandlers<Message> {
  message(message: Message): void;
  lost(): void;
  /** The server does not have it, or not for this player, so connecting again is no use. */
  gone(): void;
}

export class Live<Message extends { type: string }> {
  #socket: WebSocket | null = null;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listeners = new AbortController();

  constructor(
    readonly path: string,
    readonly handlers: LiveHandlers<Message>,
  ) {
    const { signal } = this.#listeners;
    addEventListener('online', () => this.probe(), { signal });
    addEventListener('offline', () => this.probe(), { signal });
    document.addEventListener('visibilitychange', () => this.probe(), { signal });
    this.connect();
  }

  connect(): void {
    if (this.#listeners.signal.aborted) return;
    this.#drop();
    const address = `${location.origin.replace(/^http/, 'ws')}${this.path}`;
    const socket = new WebSocket(address, 'wayfare.hello');
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'hello', tokens: [], looking: !document.hidden }));
    socket.onmessage = (event) => {
      const message: Message = JSON.parse(event.data);
      if (message.type === 'table' || message.type === 'club') this.#failures = 0;
      this.#after(PING_EVERY_MS, () => this.probe());
      this.handlers.message(message);
    };
    socket.onclose = (event) => {
      if (event.code !== NOT_FOUND && event.code !== NOT_A_MEMBER) return this.#retry();
      this.close();
      this.handlers.gone();
    };
    this.#socket = socket;
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  /** Makes sure that the line still works: a phone that slept is not told that it does not. */
  probe(within = ANSWER_WITHIN_MS): void {
    if (!this.#socket) return this.connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: 'ping', looking: !document.hidden }));
    this.#after(within, () => this.#retry());
  }

  close(): void {
    this.#listeners.abort();
    this.#drop();
  }

  #retry(): void {
    this.#drop();
    this.handlers.lost();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // The jitter keeps a whole club from returning to a restarted server in the same instant.
    this.#after(wait * (0.75 + Math.random() / 2), () => this.connect());
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(GOODBYE);
    this.#socket = null;
  }
}
