import type { Club } from '../../api/types';
import { readQuery } from '../query';
import { offered } from '../server';

/** The game that a page is about. It is kept in the address, so that Back and reloading keep it. */
export class ChosenGame {
  #name: string;

  constructor(club: Club) {
    const wanted = [readQuery().game, club.usual_game];
    const names = offered.games.map(({ name }) => name);
    this.#name = $state(wanted.find((name) => name && names.includes(name)) ?? names[0]);
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    this.#name = name;
    history.replaceState(null, '', `?game=${name}`);
  }
}
