// What a journey's scroll shows for each stop.
import { place, type Picture } from '../art/brush';
import { strangerFigure } from '../art/figures';
import { crest } from '../art/icons';
import { innHouse } from '../art/motifs';
import { hotSpring, PAINTING_HEIGHT, paintingOf } from '../art/panoramas';
import { cherryInFlower, die } from '../art/pastimes';
import { wayside } from '../art/scenes';
import { amuletFace, legendFace, optionPictures } from '../cards/crossroads';
import { mealFace, souvenirFace } from '../cards/faces';
import { t } from '../messages';
import { kindOf } from '../table';
import { aboutStranger, aboutView, coins, glossed, nameOf } from '../text/names';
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

/** Amulets that are used on leaving a stop. */
const PARTING = ['vitality', 'fortune'];

const sight = (picture: Picture, caption: string, label: string, more?: Partial<Sight>): Sight => ({
  picture,
  caption,
  label,
  crop: SQUARE,
  ...more,
});

function secondOptionAt(board: Board, visit: Visit): Sight[] {
  const { legend, roll } = visit;
  const plain = (option: string, label: string, more?: Partial<Sight>) => [
    sight(optionPictures[option], nameOf(option), label, more),
  ];
  if (legend) {
    const { picture, name } = legendFace(board, legend);
    return [sight(picture, name, t('sight-bought', { card: glossed(legend) }))];
  }
  if (roll !== null)
    return [
      sight(
        place(die(roll), 14, 17, 0.66, 8),
        t('caption-roll', { roll }),
        t('sight-gambled', { roll }),
      ),
    ];
  if (visit.cherry_tree)
    return plain('cherry', t('sight-cherry'), { picture: place(cherryInFlower, 32, 63, 0.86) });
  if (visit.bathhouse) return plain('bathhouse', t('sight-bathhouse'), { framed: true });
  if (visit.amulet) return plain('amulet', t('sight-amulet'));
  return visit.calligraphy ? plain('calligraphy', t('sight-calligraphy')) : [];
}

function sightsAt(board: Board, visit: Visit): Sight[] {
  const { encounter, souvenirs, gift, panorama, part, spring, meal } = visit;
  const { stop } = board.spaces[visit.space];
  const sights: Sight[] = [];
  const add = (...what: Parameters<typeof sight>) => sights.push(sight(...what));

  if (encounter)
    add(
      strangerFigure(encounter),
      encounter.startsWith('guide-') ? t('caption-guide') : nameOf(encounter),
      t('sight-met', aboutStranger(encounter)),
      {
        crop: [-40, -108, 80, 110],
      },
    );
  for (const id of souvenirs) {
    const { picture, name } = souvenirFace(board, id);
    add(
      picture,
      name,
      t(stop === 'village' ? 'sight-bought' : 'sight-given', { card: glossed(id) }),
    );
  }
  sights.push(...secondOptionAt(board, visit));
  if (gift) add(wayside.temple, coins(gift), t('tally-temple', { count: gift }));
  if (panorama) {
    const { picture, width } = paintingOf(panorama);
    const parts = board.panoramas[panorama];
    const crop: Sight['crop'] = [((part - 1) * width) / parts, 0, width / parts, PAINTING_HEIGHT];
    add(picture, nameOf(panorama), t('sight-painted', { ...aboutView(panorama), part, parts }), {
      crop,
      framed: true,
    });
  }
  if (spring) add(hotSpring, t('caption-spring'), t('sight-spring'), { framed: true });
  if (meal) {
    const { picture, name } = mealFace(meal);
    add(picture, name, t('sight-ate', { card: glossed(meal) }));
  } else if (stop === 'inn')
    add(place(innHouse, 32, 62, 0.64), t('caption-no-meal'), t('sight-hungry'));
  if (visit.farm) add(wayside.farm, nameOf(stop), t('sight-farm'));
  if (!sights.length) {
    const kind = kindOf(board.spaces[visit.space]);
    add(
      stop === 'village' ? wayside.village : place(crest(kind), 10, 18, 0.7),
      nameOf(kind),
      t('sight-looked'),
    );
  }
  const used = (parting: boolean) =>
    visit.used
      .filter((id) => PARTING.includes(id) === parting)
      .map((id) =>
        sight(amuletFace(id).picture, nameOf(id), t('sight-used', { card: nameOf(id) })),
      );
  return [...used(false), ...sights, ...used(true)];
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
