import type { Club, GameListing } from '../../api/types';
import type { AnyGame } from '../../games/registry';
import type { Pad } from './kept';

/** What each step of the page is given. */
export interface AtBox {
  listing: GameListing;
  game: AnyGame;
  pad: Pad;
  names: string[];
  club: Club | null;
  change: (edit: (pad: Pad) => void) => void;
}
