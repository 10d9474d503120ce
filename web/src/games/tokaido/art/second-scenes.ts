// The place of each second option, laid out like those in scenes.ts.
import { pouch } from './amulets';
import {
  blossom,
  blue,
  box,
  brown,
  cream,
  cut,
  disc,
  dots,
  flat,
  gold,
  green,
  indigo,
  ink,
  line,
  oval,
  pine,
  pink,
  place,
  plum,
  red,
  repeat,
  rod,
  rose,
  sky,
  slate,
  straw,
  teal,
  wash,
  white,
  wood,
  type Picture,
} from './brush';
import { plainCalligraphy } from './calligraphy';
import { dishes } from './dishes';
import { host } from './figures';
import { coin } from './icons';
import { casket } from './legends';
import {
  boat,
  bridge,
  cedars,
  cloud,
  crane,
  fuji,
  greatWave,
  pineTree,
  ripples,
  torii,
} from './motifs';
import { cherryInFlower, diceCup, hotWater, pail } from './pastimes';
import { cherry, eaves, ground, heavens, hills, lantern, maple, type Setting } from './scenery';
import { souvenirs } from './souvenirs';

/** A room's walls and matting. */
const room = (top: string, low: string, mats: string): Picture => [
  wash(box(0, 0, 560, 118), top, low),
  wash(box(0, 118, 560, 42), mats, '#e6dea4'),
  line('M0 136h560M250 119l14 41M430 119l40 41', '#55683f', 1.6),
  line('M0 118h560', brown, 3),
  cut(box(-2, -2, 564, 11), '#4a2f1c'),
];
const cushion = (x: number, color: string) => cut(box(x, 143, 66, 9, 4), color);

const blossomViewing: Setting = {
  x: 84,
  y: 146,
  pose: 'sit',
  back: [
    ...heavens('#86b9da', '#fdeee4'),
    ...hills('#e9bcc6', '#fbeadf'),
    ...place(fuji('#7f8fb4', '#f3dcd8'), 316, 108, 0.8),
    wash(box(0, 108, 560, 36), '#c5e2ea', '#7fb4d0'),
    ...place(bridge, 350, 132, 0.9),
    ...place(ripples(4, white), 220, 122),
    ...place(cherry, 440, 109, 1.1),
    wash('M0 112q130-8 230 16t330-4v36H0z', '#b4d284', '#7fa860'),
    ...place(cherryInFlower, 520, 140, 1.7),
    ...place(cherryInFlower, 186, 134, 1.9),
    ...place(cherryInFlower, 14, 138, 2.2),
    cut('M50 134h112l12 20H36z', red),
    ...place(dishes.dango, 118, 122, 0.44),
    ...place(souvenirs.sake, 142, 120, 0.42),
    flat(
      repeat(14, (i) => oval(16 + i * 39, 157 - ((i * 7) % 11), 2.6, 1.2)),
      pink,
    ),
  ],
  moving: {
    picture: [
      {
        ...flat(
          repeat(18, (i) => `M${i * 23} ${(i * 37) % 84}q5-4 6 1-3 4-6-1z`),
          '#fde6ea',
        ),
        stroke: rose,
        width: 0.5,
      },
    ],
    x: 24,
    y: 40,
    how: 'fall',
  },
};

const bathhouse: Setting = {
  x: 92,
  y: 114,
  pose: 'bathe',
  back: [
    // Every bathhouse has the mountain painted on its wall.
    wash(box(0, 0, 560, 80), '#6fb0dc', '#eef6f0'),
    ...place(fuji(blue, sky), 186, 78, 0.6),
    ...place(cloud(white), 280, 40, 0.8),
    wash(box(0, 70, 560, 18), '#8fc3d8', blue),
    ...place(boat, 300, 82, 0.7),
    ...place(pineTree(), 26, 86, 1.1),
    flat(box(0, 86, 560, 74), '#d8b27a'),
    line('M0 86h560', brown, 3),
    line(
      repeat(24, (i) => `M${i * 24} 88v44`),
      wood,
      1,
    ),
    wash(box(0, 132, 560, 28), '#9ba2b0', '#c9ccd2'),
    cut(box(392, 0, 176, 132), cream),
    cut(box(420, 22, 104, 110), '#ffe6a1'),
    cut(box(416, 20, 112, 66), indigo),
    line('M444 50v36M500 50v36', '#ffffff77', 1),
    ...place(hotWater(white), 472, 54, 3),
    cut(box(-2, -2, 564, 11), '#4a2f1c'),
    ...[
      [286, 148],
      [318, 148],
      [302, 133],
    ].flatMap(([x, y]) => place(pail, x, y, 0.95)),
    cut('M24 102h184l12 14H12z', wood),
    flat('M30 105h172l9 11H21z', '#8fd3cf'),
  ],
  front: [
    line('M62 114q30 3 66 0M150 110h30', '#ffffffcc', 1.4),
    cut('M14 118h204l-4 36H18z', '#e8c68c'),
    line(
      repeat(9, (i) => `M${36 + i * 20} 120v34`),
      wood,
      1,
    ),
    line('M16 130h200M17 145h198', brown, 2.4),
    cut(box(10, 114, 212, 7, 2), straw),
    cut('M166 113h22v24l-22-2z', white),
    line('M166 128l22 2M166 131l22 2', blue, 1.2),
  ],
  moving: {
    picture: [
      line(
        repeat(4, (i) => `M${[-52, 46, 76, 106][i]} 0q-8-10 0-19t0-19`),
        '#ffffffd0',
        3.6,
      ),
    ],
    x: 92,
    y: 106,
    how: 'rise',
  },
};

const candle: Picture = [
  flat(disc(0, -62, 24), '#ffd98a30'),
  flat(disc(0, -62, 13), '#ffd98a55'),
  line('M0 0v-44M-9 0H9M-6-44H6', ink, 2.4),
  cut(box(-2.4, -57, 4.8, 12), white),
  flat('M0-70q7 11 0 12-7-1 0-12z', '#ffc24a'),
];

const gamingRoom: Setting = {
  x: 50,
  y: 148,
  pose: 'sit',
  back: [
    ...room('#5a3f52', '#c08a62', '#a8a068'),
    cut(box(270, 22, 230, 96), '#d9b765'),
    ...place(greatWave, 360, 117, 1.14),
    flat(disc(456, 52, 14), red),
    line('M327 22v96M385 22v96M443 22v96', '#00000038', 1),
    line(box(270, 22, 230, 96), ink, 3),
    ...place(candle, 240, 128),
    ...place(candle, 528, 128),
    ...place(lantern(red), 14, 9, 1.1),
    cushion(20, indigo),
    ...place(host('dealer', ink), 196, 146),
    cut('M92 132h66l10 22H84z', white),
    ...place(coin, 92, 140, 0.17),
    ...place(coin, 102, 142, 0.17),
    ...place(diceCup, 138, 144, 0.95),
  ],
  moving: { picture: lantern('#f08a4b'), x: 122, y: 9, how: 'swing' },
};

const armour: Picture = [
  cut(box(-20, -24, 40, 24, 2), ink),
  cut('M-15-44h30l7 22h-44zM-16-62l-12 4-3 20 13-2zM16-62l12 4 3 20-13-2z', red),
  cut(box(-14, -64, 28, 24, 5), '#45414c'),
  line('M-18-34h36M-20-28h40M-28-52l10-2M-29-46l10-2M28-52l-10-2M29-46l-10-2', gold, 1),
  cut('M-11-78l-8 14h38l-8-14z', red),
  cut('M-12-74q0-13 12-13t12 13z' + box(-6, -74, 12, 10, 3), ink),
  cut('M0-79q-14-3-12-17 4 10 12 11 8-1 12-11 2 14-12 17z', gold),
  flat(disc(0, -53, 4), gold),
];

const treasury: Setting = {
  x: 48,
  y: 150,
  pose: 'walk',
  back: [
    ...room('#4f6068', '#a9a890', '#bdb474'),
    cut(box(84, 20, 216, 98), '#e2b552'),
    ...place(cloud('#f6dc94'), 150, 44, 0.9),
    ...place(pineTree(), 256, 117, 1.3),
    ...place(crane, 110, 100, 1.5),
    line('M138 20v98M192 20v98M246 20v98', '#00000030', 1),
    line(box(84, 20, 216, 98), ink, 3),
    ...place(armour, 344, 126, 1.05),
    ...rod('M396 56h150M396 98h150M402 20v98M540 20v98', brown, 3),
    ...[souvenirs.netsuke, souvenirs.shikki, souvenirs.yunomi].flatMap((thing, i) =>
      place(thing, 412 + i * 42, 22, 0.56),
    ),
    ...[souvenirs.ukiyoe, souvenirs.jubako, souvenirs.kanzashi].flatMap((thing, i) =>
      place(thing, 412 + i * 42, 64, 0.56),
    ),
    ...place(host('scholar', plum), 202, 148),
    cut('M104 136h56l6 14H98z', red),
    ...place(casket, 103, 92, 0.9),
  ],
  moving: { picture: lantern('#f6cf6a'), x: 76, y: 9, how: 'swing' },
};

const POUCHES = [red, teal, gold, plum, green, rose, blue];
const hung = (index: number) => pouch(POUCHES[index % POUCHES.length], blossom(0, 0, 7, white));

const amuletStall: Setting = {
  x: 52,
  y: 150,
  pose: 'reach',
  back: [
    ...heavens('#e99a78', '#fdf0d8'),
    ...hills('#b5b4c8'),
    ...ground('#cfd3b0', '#e9e2cc'),
    ...place(maple, 14, 118, 1.6),
    ...place(cedars('#4f7d62'), 286, 118, 2),
    ...[0, 1, 2, 3].flatMap((i) => place(torii, 470 - i * 38, 118 + i * 4, 1.3 + i * 0.4)),
    ...place(maple, 530, 122, 1.6),
    cut(box(100, 32, 140, 100), '#fbf0da'),
    line('M104 52h60M104 82h60', brown, 1.6),
    ...[0, 1, 2, 3, 4, 5].flatMap((i) =>
      place(hung(i), 102 + (i % 3) * 19, 51 + Math.floor(i / 3) * 30, 0.38),
    ),
    ...place(host('miko', white), 202, 132, 0.94),
    cut(box(96, 32, 7, 112) + box(237, 32, 7, 112), red),
    cut('M94 118h152l4 7H90z', white),
    cut(box(94, 125, 152, 20), red),
    ...[0, 1, 2, 3].flatMap((i) => blossom(116 + i * 36, 135, 3, white, red)),
    ...rod('M98 35q36 12 72 0 36 12 72 0', straw, 3),
    ...eaves(94, 28, 152, '#3f6f68'),
  ],
  moving: {
    picture: [
      ...rod('M0 0v52', red, 2),
      line('M0 18v34', white, 1),
      cut(disc(0, 10, 6.5), gold),
      line('M-4 12h8', ink, 1.2),
      cut('M-2 52h4l3 12H-5z', red),
    ],
    x: 88,
    y: 32,
    how: 'swing',
  },
};

const bamboo = (x: number): Picture => [
  line(`M${x} 104l3-80`, green, 4),
  line(`M${x - 2} 84h6M${x - 1} 62h6M${x} 40h6`, pine, 1.2),
  flat(`M${x + 2} 62q10-10 20-6-8 6-20 6zM${x + 2} 44q-10-8-18-2 8 4 18 2z`, pine),
];

const calligrapher: Setting = {
  x: 50,
  y: 148,
  pose: 'sit',
  back: [
    ...room('#cdbf9f', '#efe5cc', '#cfc884'),
    wash(disc(296, 62, 44), '#bfe0e4', '#f6f3d8'),
    ...[274, 296, 312].flatMap(bamboo),
    line(disc(296, 62, 46), brown, 6),
    cut(box(236, 9, 7, 109) + box(360, 9, 7, 109), wood),
    ...place(plainCalligraphy, 88, 10, 1.1),
    ...place(souvenirs.sumie, 376, 6, 1.5),
    ...place(plainCalligraphy, 468, 12, 1.2),
    cushion(20, '#8c2f39'),
    ...place(host('scholar', slate), 200, 146),
    cut('M98 126h72l5 9H93z' + box(98, 135, 5, 15) + box(165, 135, 5, 15), '#3a2618'),
    cut('M116 124h36l5 10v14h-44v-14z', white),
    line('M124 129q8-3 20-1M134 126q1 10-8 17M134 134q4 7 14 9', ink, 2),
    flat(oval(104, 130, 5, 2) + dots(1, 150, 143), red),
  ],
  moving: {
    picture: [...rod('M4-8L-18 17', wood, 2), cut('M-20 14l5 4q-4 7-12 8 3-5 7-12z', ink)],
    x: 174,
    y: 106,
    how: 'swing',
  },
};

export const secondSettings: Record<string, Setting> = {
  cherry: blossomViewing,
  bathhouse,
  gamble: gamingRoom,
  legend: treasury,
  amulet: amuletStall,
  calligraphy: calligrapher,
};
