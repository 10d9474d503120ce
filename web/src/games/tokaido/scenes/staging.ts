// Where a scene is set, and which cards lie on it.
import { amuletFace, stackFace } from '../cards/crossroads';
import { encounterFace, mealFace, souvenirFace, type Face } from '../cards/faces';
import { SECOND_OPTIONS } from '../supply';
import { kindOf } from '../table';
import type { Frame, Gained } from '../types';
import { scenesIn, type Scene } from './happenings';

export interface Staged extends Scene {
  /** The kind of stop, or the second option that was taken there. */
  kind: string;
}

const OPTIONS: Partial<Record<Gained['what'], string>> = {
  cherry: 'cherry',
  bathhouse: 'bathhouse',
  stake: 'gamble',
  gamble: 'gamble',
  legend: 'legend',
  amulet: 'amulet',
  calligraphy: 'calligraphy',
};

/** The neutral pawn has no scenes. */
export function stagedIn({ board, view }: Frame, events: Frame['events']): Staged[] {
  return scenesIn(board, events).flatMap((scene, at, all) => {
    const { space, neutral } = view.pawns[scene.pawn];
    if (neutral || space === null) return [];
    const open = at === all.length - 1 ? view.stack?.kind : undefined;
    const stack = scene.passed === 'stack' ? SECOND_OPTIONS[board.spaces[space].stop] : open;
    const option = scene.gains.length ? OPTIONS[scene.gains[0].what] : stack;
    return { ...scene, kind: option ?? kindOf(board.spaces[space]) };
  });
}

export function cardsIn(
  { board, shared }: Frame,
  scene: Staged,
): { face: Face | null; deck: string }[] {
  const souvenir = (id: string) => ({ face: souvenirFace(board, id), deck: 'village' });
  if (scene.amulet) return [{ face: amuletFace(scene.amulet), deck: 'amulet' }];
  if (scene.passed === 'shop') return scene.shop?.map(souvenir) ?? [];
  return scene.gains.flatMap(({ what, items }) => {
    const [id] = items;
    if (what === 'meal') return { face: mealFace(id), deck: 'inn' };
    if (what === 'encounter' && scene.kind !== 'encounter')
      return { face: encounterFace(board, id), deck: 'encounter' };
    if (what === 'legend') return { face: stackFace(board, what, id), deck: what };
    // A scene may outlast its buyer's hold on a shared device.
    if (what === 'amulet' || what === 'calligraphy')
      return { face: id && !shared ? stackFace(board, what, id) : null, deck: what };
    return what === 'souvenirs' || what === 'free_souvenir' ? items.map(souvenir) : [];
  });
}

/** The pawn whose space is shared by Friendship. */
export function friendIn({ view }: Frame, { amulet, pawn }: Scene): number | undefined {
  const here = view.pawns[pawn].space;
  const other = view.pawns.findIndex(({ space }, at) => space === here && at !== pawn);
  return amulet === 'friendship' && other >= 0 ? other : undefined;
}
