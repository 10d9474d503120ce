// What is in sight: the plan, the open tab, whose board is out, and the places to keep in view.
import { sectionOf } from './places';
import { type Plan, type Section, TABBED } from './plan';

export class Sight {
  readonly #desk: () => { plan: Plan; hasSheet: boolean };
  /** The last opened first, so that closing one, or a change of plan, shows the one before. */
  #opened = $state.raw<Section[]>([]);
  /** The rival whose board lies in the place of the viewer's own. */
  rival = $state<number | null>(null);
  places = $state.raw<string[]>([]);

  constructor(desk: () => { plan: Plan; hasSheet: boolean }) {
    this.#desk = desk;
  }

  get plan(): Plan {
    return this.#desk().plan;
  }
  readonly tabs: Section[] = $derived.by(() =>
    TABBED[this.plan].filter((section) => section !== 'sheet' || this.#desk().hasSheet),
  );
  readonly #tab = $derived(
    this.#opened.find((section) => this.tabs.includes(section)) ?? this.tabs[0],
  );
  /** Whether the players' boards are in a drawer, which is shut unless it is needed. */
  readonly drawer = $derived(this.tabs.includes('diaries'));
  readonly ownBoard = $derived(this.rival === null && this.shows('board'));

  shows(section: Section): boolean {
    return !this.tabs.includes(section) || section === this.#tab;
  }

  open(section: Section): void {
    if (section === 'board') this.rival = null;
    this.close(section);
    this.#opened = [section, ...this.#opened];
  }

  close(section: Section): void {
    this.#opened = this.#opened.filter((other) => other !== section);
  }

  /** Brings out a rival's board, or with null the viewer's. Asked again, it puts it away. */
  toggleBoard(rival: number | null): void {
    const out = this.shows('board') && this.rival === rival;
    this.open('board');
    if (!out) this.rival = rival;
    else if (this.drawer) this.close('board');
  }

  /** Puts a rival's board away, and with it the drawer. */
  putBoardAway(): void {
    if (this.rival === null) return;
    this.rival = null;
    if (this.drawer) this.close('board');
  }

  /** Opens the section that holds the first of these places, and has it show them. */
  look(places: string[]): void {
    const section = places.map(sectionOf).find(Boolean);
    if (section) this.open(section);
    this.places = places;
  }
}
