// What each amulet brings about, laid out like the places in scenes.ts.
import {
  blossom,
  box,
  brown,
  cut,
  disc,
  flat,
  line,
  oval,
  pine,
  place,
  red,
  repeat,
  straw,
  teal,
  wash,
  white,
  type Picture,
} from './brush';
import { amuletColors } from './amulets';
import { dishes } from './dishes';
import { host } from './figures';
import { coin, offering } from './icons';
import { cloud, fuji, leaningPine, pineTree, torii } from './motifs';
import { ground, lane, type Setting } from './scenery';

const ray = (turn: number) =>
  `${110 + 600 * Math.sin((turn * Math.PI) / 12)} ${96 + 600 * Math.cos((turn * Math.PI) / 12)}`;

const radiance = (color: string): Picture => [
  wash(box(0, 0, 560, 160), color, '#fdf0d8'),
  flat(
    repeat(24, (i) => `M110 96L${ray(i)}L${ray(i + 0.5)}z`),
    '#ffffff38',
  ),
  flat(disc(110, 96, 74), '#ffffff55'),
  ...place(fuji('#4a5c88', '#e4dce0'), 310, 124, 0.9),
  ...place(cloud('#fff8e4'), 256, 76, 1),
  ...place(cloud('#fff8e4'), 430, 40, 1.2),
  ...ground('#c5d69a', '#8fb26c'),
  ...place(pineTree(), 8, 126, 1.5),
  ...place(leaningPine(), 530, 124, 1.6),
  ...lane,
];

/** It points both ways at once. */
const signpost: Picture = [
  cut(box(-4, -100, 8, 100, 1), brown),
  cut('M-14-94h46l12 12-12 12h-46zM14-64h-46l-12 12 12 12h46z', straw),
  ...blossom(12, -82, 5, red, white),
  ...blossom(-12, -52, 5, pine, white),
];

/** A shower of more coins than this would not be counted anyway. */
const MOST_COINS = 9;

export function blessingOf(amulet: string, coins = 0): Setting {
  const blessings: Record<string, Partial<Setting>> = {
    fortune: {
      pose: 'reach',
      moving: {
        picture: Array.from({ length: Math.min(coins, MOST_COINS) }).flatMap((_, i) =>
          place(coin, (i * 29) % 84, (64 + i * 47) % 78, 0.42),
        ),
        x: 106,
        y: 20,
        how: 'fall',
      },
    },
    friendship: { pose: 'reach', x: 80 },
    health: {
      pose: 'reach',
      front: place(signpost, 150, 148),
    },
    hospitality: {
      pose: 'sit',
      front: [
        ...place(host('innkeeper', teal), 194, 148),
        flat(oval(130, 146, 30, 6), '#8c2f39'),
        ...place(dishes.taimeshi, 104, 100, 0.8),
      ],
    },
    devotion: {
      pose: 'reach',
      front: [...place(torii, 160, 146, 3.4), ...place(offering(1), 128, 88)],
    },
    vitality: {
      x: 130,
      front: [line('M30 70h56M14 92h64M40 114h48M24 134h60', white, 4)],
    },
  };
  return {
    x: 66,
    y: 148,
    pose: 'walk',
    back: radiance(amuletColors[amulet]),
    ...blessings[amulet],
  };
}
