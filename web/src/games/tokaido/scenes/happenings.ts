// Reads a frame's events for what there is to show.
import type { Board, Event, Gained } from '../types';

type Pass = Extract<Event, { kind: 'passed' }>['what'];

/** One thing that a traveler does. With nothing but its pawn, it is an arrival. */
export interface Scene {
  pawn: number;
  gains: Gained[];
  /** What the traveler's power gave for stopping here. */
  bonus?: Gained;
  /** An amulet that is used. */
  amulet?: string;
  /** What was gone without. */
  passed?: Pass;
  /** What a shop had for sale. */
  shop?: string[];
  /** A panorama that has just got its last part. */
  finished?: string;
}

const UNSEEN_PASSES: Pass[] = ['discard', 'vitality'];
const SEQUELS: Gained['what'][] = ['achievement', 'gamble', 'fortune', 'devotion'];
const STRANGERS_GIFTS: Gained['what'][] = ['free_souvenir', 'gift', 'panorama'];

const isAward = (board: Board, { what, items }: Gained) =>
  what === 'temple_rank' ||
  what === 'calligraphy_score' ||
  (what === 'achievement' && !(items[0] in board.panoramas));

/** What was gained at a stop. The awards that end the game are given elsewhere. */
export const gainsIn = (board: Board, events: Event[]) =>
  events
    .filter((event) => event.kind === 'gained')
    .filter((gain) => gain.what !== 'traveler' && !isAward(board, gain));

export const total = (gains: Gained[], of: 'points' | 'coins') =>
  gains.reduce((sum, gain) => sum + gain[of], 0);

export const gainOf = ({ gains }: Scene, ...kinds: Gained['what'][]) =>
  gains.find(({ what }) => kinds.includes(what));

export const rollIn = (scene: Scene) => gainOf(scene, 'gamble', 'fortune')?.amount;

const hasDeed = ({ gains, amulet, passed }: Scene) => Boolean(gains.length || amulet || passed);
export const isArrival = (scene: Scene) => !hasDeed(scene) && !scene.bonus;

const follows = (scene: Scene, { what }: Gained) =>
  SEQUELS.includes(what) || (gainOf(scene, 'encounter') && STRANGERS_GIFTS.includes(what));

/** A gift that costs nothing, and that no stranger brought, is the traveler's own power. */
const isBonus = ({ what, coins }: Gained) => what === 'bonus' || (what === 'gift' && !coins);

/** The scenes of one update, in order. An arrival is told by whatever comes of it. */
export function scenesIn(board: Board, events: Event[]): Scene[] {
  const gains = gainsIn(board, events);
  const scenes: Scene[] = [];
  function open(pawn: number): Scene {
    const last = scenes.at(-1);
    if (last?.pawn === pawn && !hasDeed(last)) return last;
    scenes.push({ pawn, gains: [] });
    return scenes[scenes.length - 1];
  }
  function add(gain: Gained) {
    const last = scenes.at(-1);
    const joins = last?.pawn === gain.pawn && follows(last, gain);
    const scene = joins ? last : open(gain.pawn);
    if (!joins && isBonus(gain)) scene.bonus = gain;
    else scene.gains.push(gain);
    const { what, items, amount } = gain;
    if (what === 'panorama' && amount === board.panoramas[items[0]]) scene.finished = items[0];
  }

  for (const event of events) {
    const { kind, pawn } = event;
    if (kind === 'moved') open(pawn);
    else if (kind === 'dealt' && ['amulets', 'calligraphy'].includes(event.what)) open(pawn);
    else if (kind === 'shop') open(pawn).shop = event.cards;
    else if (kind === 'used') open(pawn).amulet = event.amulet;
    else if (kind === 'passed' && !UNSEEN_PASSES.includes(event.what))
      open(pawn).passed = event.what;
    else if (kind === 'gained' && gains.includes(event)) add(event);
  }
  return scenes;
}
