// Which space's signpost is up. A pointer must rest on a space, so that it can cross others.

const REST_MS = 130;
const LINGER_MS = 260;

export class Pointing {
  space = $state<number | null>(null);
  /** It was pressed for, so it stays when the pointer leaves. */
  pinned = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(space: number | null, pinned = false): void {
    clearTimeout(this.#timer);
    this.space = space;
    this.pinned = pinned;
  }

  enter(space: number): void {
    clearTimeout(this.#timer);
    if (space !== this.space) this.#timer = setTimeout(() => this.show(space), REST_MS);
  }

  leave(): void {
    clearTimeout(this.#timer);
    if (!this.pinned) this.#timer = setTimeout(() => this.show(null), LINGER_MS);
  }
}
