// What a journey's scroll shows for each stop.
import { place, type Picture } from '../art/brush';
import { strangerFigure } from '../art/figures';
import { innHouse } from '../art/motifs';
import { hotSpring, PAINTING_HEIGHT, paintingOf } from '../art/panoramas';
import { wayside } from '../art/scenes';
import { mealFace, souvenirFace } from '../cards/faces';
import { text } from '../text';
import type { Board, Visit } from '../types';

export interface Sight {
  picture: Picture;
  /** The part of the picture to show: left, top, width and height. */
  crop: [number, number, number, number];
  /** Shown as a card, rather than standing in the landscape. */
  framed?: boolean;
  caption: string;
  /** The same in a sentence. */
  label: string;
}

const SQUARE: Sight['crop'] = [0, 0, 64, 64];
const words = text.ending;

function sightsAt(board: Board, visit: Visit): Sight[] {
  const { encounter, souvenirs, gift, panorama, part, spring, meal } = visit;
  const { stop } = board.spaces[visit.space];
  const sights: Sight[] = [];
  const add = (picture: Picture, caption: string, label: string, more?: Partial<Sight>) =>
    sights.push({ picture, caption, label, crop: SQUARE, ...more });

  if (encounter)
    add(strangerFigure(encounter), words.caption(encounter), words.met(encounter), {
      crop: [-40, -108, 80, 110],
    });
  for (const id of souvenirs) {
    const { picture, name, gloss } = souvenirFace(board, id);
    add(picture, name, (encounter ? words.given : words.bought)(name, gloss));
  }
  if (gift) add(wayside.temple, text.coins(gift), text.gaveTemple(gift));
  if (panorama) {
    const { picture, width } = paintingOf(panorama);
    const parts = board.panoramas[panorama];
    const crop: Sight['crop'] = [((part - 1) * width) / parts, 0, width / parts, PAINTING_HEIGHT];
    add(picture, text.nameOf(panorama), words.painted(panorama, part, parts), {
      crop,
      framed: true,
    });
  }
  if (spring) add(hotSpring, text.nameOf('spring'), words.bathed, { framed: true });
  if (meal) {
    const { picture, name, gloss } = mealFace(meal);
    add(picture, name, words.ate(name, gloss));
  } else if (stop === 'inn') add(place(innHouse, 32, 62, 0.64), words.noMeal, words.hungry);
  if (stop === 'farm') add(wayside.farm, text.nameOf(stop), words.worked);
  if (!sights.length) add(wayside.village, text.nameOf(stop), words.looked);
  return sights;
}

/** A journey leg by leg, each with the number of its season. */
export function legsWalked(board: Board, visits: Visit[]) {
  const legs: Sight[][] = [];
  let sights: Sight[] = [];
  for (const visit of visits) {
    sights.push(...sightsAt(board, visit));
    if (board.spaces[visit.space].stop !== 'inn') continue;
    legs.push(sights);
    sights = [];
  }
  const backwards = board.start > board.end;
  return legs.map((seen, at) => ({ sights: seen, season: backwards ? legs.length - 1 - at : at }));
}

export type Leg = ReturnType<typeof legsWalked>[number];
