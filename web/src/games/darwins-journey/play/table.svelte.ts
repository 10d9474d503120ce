// What every part of the table shares: the frame, and the choice that is being pointed out.
import { createContext } from 'svelte';
import type { TargetOptions } from '../../../ui/target';
import type { BoardProps } from '../../contract';
import type { Telling } from '../alfred/telling.svelte';
import type { Sight } from '../layout/sight.svelte';
import { lookOf, ownersOf } from '../owners';
import { barredText, optionLines, optionText, ownerNames } from '../text';
import type { Board, GameEvent, Option, View } from '../types';
import { barredKeys, type Choice, family, isClaim, keysOf, reversible } from './keys';

type Lines = (string | false | null | undefined)[];

/** A thing's own name and explanation, whatever can be done with it. */
export interface About {
  label: string;
  detail?: Lines;
  /** What is printed on it. An option's own price and gain, which may differ, take its place. */
  printed?: Lines;
}

export interface Pointer {
  target: TargetOptions;
  /** The option that choosing it takes at once, if there is just one. */
  option?: Option;
  /** Every action that it leads to. */
  actions: string[];
  glows: boolean;
}

export class Table {
  readonly #props: () => BoardProps<View, Board, GameEvent>;
  readonly sight: Sight;
  readonly telling: Telling;
  #pick = $state.raw<{ key: string; view: View } | null>(null);
  scoresOpen = $state(false);
  recapOpen = $state(false);

  constructor(props: () => BoardProps<View, Board, GameEvent>, sight: Sight, telling: Telling) {
    this.#props = props;
    this.sight = sight;
    this.telling = telling;
  }

  get frame() {
    return this.telling.frame;
  }
  get hints() {
    return this.#props().hints;
  }
  get pace() {
    return this.#props().pace;
  }
  get pointing() {
    return this.#props().pointing;
  }
  readonly board = $derived(this.frame.board);
  readonly view = $derived(this.frame.view);
  readonly events = $derived(this.frame.events);
  readonly names = $derived(ownerNames(this.frame.seats, this.board));
  /** The players, and Alfred if he plays. */
  readonly owners = $derived(ownersOf(this.view));
  /** The viewer's own board, or the first one for a spectator. */
  readonly home = $derived(this.view.players[this.frame.seat ?? 0]);

  readonly choices: Choice[] = $derived(
    (this.view.decision?.options ?? [])
      .filter((option) => this.frame.actions.includes(option.action))
      .map((option) => ({ option, keys: keysOf(option, this.view) })),
  );
  readonly #barred = $derived.by(() => {
    const { decision } = this.view;
    if (!decision || !this.choices.length) return [];
    return decision.barred.map((barred) => ({ barred, keys: barredKeys(barred, decision.kind) }));
  });

  /** While Alfred plays, the things that can be picked once he has done. */
  readonly #soon = $derived.by(() => {
    const { beat, real } = this.telling;
    return (beat && real.view.decision?.options ? real.view.decision.options : [])
      .filter((option) => option.verb === 'place' && real.actions.includes(option.action))
      .flatMap((option) => keysOf(option, real.view));
  });

  /** The first half of a two-part choice. It lapses when the position changes. */
  readonly picked = $derived(this.#pick?.view === this.view ? this.#pick.key : null);

  /** The picked thing, or the only one that could be, such as the last free worker. */
  readonly held = $derived.by(() => {
    if (this.picked) return this.picked;
    const main = this.choices.filter(({ option, keys }) => keys.length > 1 && !isClaim(option));
    const [first] = main;
    return first && main.every(({ keys }) => keys[0] === first.keys[0]) ? first.keys[0] : null;
  });

  /** The places that the player needs to see to make this choice. */
  readonly wanted = $derived.by(() => {
    const { held } = this;
    const open = this.choices.filter(({ option, keys }) =>
      held ? keys.includes(held) : !isClaim(option),
    );
    const places = open.flatMap((choice) => this.placesOf(choice));
    return places.filter((place, index) => places.indexOf(place) === index);
  });

  /** The place of the best hint, while it can still be followed. */
  readonly hinted = $derived.by(() => {
    const best = this.choices.find(({ option }) => option.action === this.hints[0]?.action);
    return best && (!this.picked || best.keys.includes(this.picked)) ? this.placesOf(best) : [];
  });

  /** Where to look for a choice's next click. The tray is always in sight, and has no place. */
  placesOf({ option, keys }: Choice): string[] {
    // The tray holds workers and stamps when the board is away, so it is the other half that is far.
    const second = reversible(option) || (option.verb !== 'seal' && keys[0] === this.held);
    const key = keys[second ? keys.length - 1 : 0];
    if (family(key) === 'tray') return [];
    return [key.replace(/^host:/, `home:${this.home.seat}-`).replace(/^(waive|claim):/, 'held:')];
  }

  color(seat: number): string {
    return lookOf(seat, this.board).color;
  }

  pick(key: string | null): void {
    this.#pick = key ? { key, view: this.view } : null;
  }

  take(option: Option): void {
    this.#props().act(option.action);
  }

  /** How a thing looks and acts now. One that stands for several keys uses the most pressing. */
  point(keys: string | string[] | null, about: About): Pointer {
    const { label } = about;
    const lines = (some: Lines = []) => some.filter((line) => typeof line === 'string');
    const detail = lines(about.detail);
    const all = [keys ?? []].flat();
    const ways = all.flatMap((key) => this.#live(key, label, detail) ?? []);
    const live = ways.find(({ glows, target }) => glows || target.selected) ?? ways.at(0);
    const early = all.find((key) => this.#soon.includes(key));
    const barred = live ? null : all.map((key) => this.#whyBarred(key)).find(Boolean);
    return (
      live ?? {
        target: {
          label,
          detail: [...lines(about.printed), ...detail],
          barred,
          run: early ? () => this.#cutIn(early) : null,
          plain: true,
        },
        actions: [],
        glows: false,
      }
    );
  }

  /** Whoever reaches for a worker or a spot has seen enough of Alfred's turn, and so picks it. */
  #cutIn(key: string): void {
    this.telling.skip();
    this.pick(key);
  }

  #live(key: string, label: string, detail: string[]): Pointer | null {
    const { held, picked } = this;
    const through = this.choices.filter(({ keys }) => keys.includes(key));
    if (!through.length) return null;
    const actions = through.map(({ option }) => option.action);
    if (key === picked) {
      const run = () => this.pick(null);
      return {
        target: { label, detail, run, pick: key, selected: true },
        actions: [],
        glows: false,
      };
    }
    const finished = through.find(({ keys }) => key !== held && held && keys.includes(held));
    if (finished) return this.#taking(finished.option, detail, true);

    const opens = through.filter(({ option, keys }) => keys[0] === key || reversible(option));
    const otherHalf =
      held &&
      this.choices.some(
        ({ keys }) =>
          keys.includes(held) &&
          keys.some((other) => other !== held && family(other) === family(key)),
      );
    if (!opens.length || otherHalf) return null;
    const glows = !picked && key !== held && opens[0].keys[0] === key;
    if (opens.length === 1 && key !== held) return this.#taking(opens[0].option, detail, glows);
    if (key === held && !picked) {
      return {
        target: {
          label,
          detail,
          run: () => this.pick(key),
          pick: key,
          selected: true,
          plain: true,
        },
        actions: [],
        glows: false,
      };
    }
    const first = glows && !isClaim(opens[0].option);
    const run = () => this.pick(key);
    return {
      target: { label, detail, run, pick: key, selected: false, plain: !glows, first },
      actions,
      glows,
    };
  }

  #taking(option: Option, about: string[], glows: boolean): Pointer {
    const lines = optionLines(option, this.names);
    return {
      target: {
        label: optionText(option, this.frame),
        detail: [...lines, ...about.filter((line) => !lines.includes(line))],
        action: option.action,
        run: () => this.take(option),
        plain: !glows,
        first: glows && !isClaim(option),
      },
      option,
      actions: [option.action],
      glows,
    };
  }

  #whyBarred(key: string): string | null {
    const { held } = this;
    const about = this.#barred.filter(({ keys }) => keys.includes(key));
    const fitting = about.filter(({ keys }) => held && keys.includes(held));
    // With nothing picked, tell of the way that comes closest.
    const [closest] = fitting.length
      ? fitting
      : about
          .filter(
            ({ keys }) => keys.length === 1 || !['row', 'slot', 'worker'].includes(family(key)),
          )
          .sort(
            (a, b) =>
              a.barred.cost.knowledge - b.barred.cost.knowledge ||
              a.barred.cost.coins - b.barred.cost.coins,
          );
    return closest ? barredText(closest.barred, this.home) : null;
  }
}

export const [useTable, setTable] = createContext<Table>();
