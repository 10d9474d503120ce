/** An answer that is asked for again whenever what `load` reads changes. Make it as a component starts. */
export class Fetched<Value> {
  /** The newest answer, which stands until the next so that the page does not flicker. */
  value = $state.raw<Value>();
  error = $state.raw<unknown>(null);
  pending = $state(true);
  #tries = $state(0);

  constructor(load: () => Promise<Value>) {
    let [asked, shown] = [0, 0];
    $effect(() => {
      void this.#tries;
      const own = ++asked;
      this.pending = true;
      const settle = (change: () => void) => {
        if (own < shown) return;
        shown = own;
        this.pending = own < asked;
        change();
      };
      load().then(
        (value) => settle(() => ([this.value, this.error] = [value, null])),
        (error) => settle(() => (this.error = error)),
      );
    });
  }

  retry = (): void => void this.#tries++;
}
