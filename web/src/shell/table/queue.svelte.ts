/** Shows items in order, each for long enough to be followed. */
export class Queue<Item> {
  #waiting = $state.raw<Item[]>([]);
  #holding = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * `show` puts an item up, and says for how many milliseconds it must stay. While an item
   * `mustWait`, so do those behind it, until `resume`.
   */
  constructor(
    readonly show: (item: Item, last: boolean) => number,
    readonly mustWait: (item: Item) => boolean,
  ) {}

  get backlog(): number {
    return this.#waiting.length;
  }

  /** Whether the last item has had its time. */
  get settled(): boolean {
    return !this.#holding;
  }

  push(item: Item): void {
    this.#waiting = [...this.#waiting, item];
    this.resume();
  }

  resume(): void {
    if (!this.#holding) this.#advance();
  }

  /** Shows this item now, in place of any that were waiting. */
  cut(item: Item): void {
    this.#waiting = [item];
    this.#advance(true);
  }

  skip(): void {
    if (this.backlog) this.cut(this.#waiting[this.backlog - 1]);
  }

  /** The item on show has had its time. */
  hurry(): void {
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #advance(atOnce = false): void {
    this.stop();
    this.#holding = false;
    while (this.backlog && !this.#holding) {
      const [item, ...rest] = this.#waiting;
      if (!atOnce && this.mustWait(item)) return;
      this.#waiting = rest;
      const hold = this.show(item, rest.length === 0);
      this.#holding = hold > 0;
      if (this.#holding) this.#timer = setTimeout(() => this.#advance(), hold);
    }
  }
}
