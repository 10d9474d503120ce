// The place at each kind of stop, 560 by 160. A narrow frame keeps only the left, so the traveler
// and what they came for stand within the first 220, and cards lie over the right.
import {
  blossom,
  box,
  brown,
  cream,
  cut,
  disc,
  dots,
  flat,
  gold,
  indigo,
  ink,
  line,
  oval,
  pine,
  place,
  plum,
  red,
  repeat,
  rod,
  slate,
  teal,
  wash,
  white,
  wood,
  type Picture,
} from './brush';
import { blessingOf } from './blessings';
import { coveredDish, dishes } from './dishes';
import { host, strangerFigure } from './figures';
import { coin } from './icons';
import {
  boat,
  cedars,
  cloud,
  cottage,
  crane,
  fuji,
  geese,
  leaningPine,
  pagoda,
  pineTree,
  planter,
  ripples,
  shoots,
  torii,
} from './motifs';
import {
  cherry,
  eaves,
  ground,
  heavens,
  hills,
  lane,
  lantern,
  maple,
  rocks,
  type Setting,
} from './scenery';
import { secondSettings } from './second-scenes';
import { souvenirs } from './souvenirs';

export const SCENE_WIDTH = 560;
export const SCENE_HEIGHT = 160;

const townHouse = (curtain: string): Picture => [
  cut(box(0, -46, 76, 46), cream),
  cut(box(8, -38, 30, 38), brown),
  cut(box(8, -38, 30, 16), curtain),
  line(
    'M18-33v11M28-33v11' + repeat(6, (i) => `M${47 + i * 4.4}-34v22`) + 'M45-34h26M45-12h26',
    ink,
    0.7,
  ),
  ...eaves(0, -46, 76, slate),
];

const village: Setting = {
  x: 52,
  y: 150,
  pose: 'walk',
  back: [
    ...heavens('#7fb0d0', '#fdf3da'),
    ...hills('#a9c3b4'),
    ...ground('#e4d3a6', '#f3e6c4'),
    ...place(cherry, 22, 116, 1.7),
    ...place(townHouse(red), 262, 120, 0.95),
    ...place(pineTree(), 366, 120, 1.5),
    ...place(townHouse(teal), 400, 118, 0.8),
    ...place(townHouse(plum), 486, 116, 0.7),
    cut(box(104, 36, 128, 98), '#8a6240'),
    flat(box(110, 40, 116, 94), '#f1dfb6'),
    ...place(host('shokunin', brown), 190, 126, 0.86),
    cut(box(104, 34, 128, 17), indigo),
    line(
      repeat(5, (i) => `M${125 + i * 21.4} 40v11`),
      white,
      0.8,
    ),
    ...[0, 2, 4].flatMap((i) => blossom(125 + i * 21.4, 42, 2, white, indigo)),
    ...eaves(100, 30, 136, '#3d4a63'),
    ...place(souvenirs.haori, 114, 54, 0.56),
    cut('M100 120h136l4 9H96z', red),
    cut(box(98, 129, 140, 13), wood),
    ...place(souvenirs.uchiwa, 102, 96, 0.46),
    ...place(souvenirs.koma, 130, 103, 0.36),
    ...place(souvenirs.ocha, 206, 101, 0.4),
  ],
  moving: { picture: lantern('#f08a4b'), x: 92, y: 33, how: 'swing' },
};

const sheaf: Picture = [
  cut('M-13 0l9-24-4-9h16l-4 9 9 24z', '#e2b64e'),
  line('M-6 0l4-22M0 0v-22M6 0L2-22', '#a87a1e', 0.7),
  line('M-4-24h8', brown, 2),
];

const farm: Setting = {
  x: 66,
  y: 150,
  pose: 'reach',
  back: [
    ...heavens('#f0b45f', '#fdf3d6'),
    flat(disc(250, 50, 22), '#dc5a36'),
    ...place(cloud('#fff8e4'), 236, 62, 0.9),
    ...hills('#8fae8a'),
    ...ground('#e7cb6c', '#c9a24a'),
    ...place(maple, 20, 112, 1.4),
    ...place(cottage('#b9873f'), 176, 118, 2.9),
    ...place(cedars('#5f8a68'), 290, 114, 1.4),
    line('M330 122l6-34 6 34M450 120l6-32 6 32M326 92h140', brown, 1.8),
    ...[352, 374, 396, 418, 440].flatMap((x) => place(sheaf, x, 116, 0.8)),
    ...place(geese, 380, 34, 1.2),
    ...place(pineTree(), 520, 118, 1.5),
    ...place(shoots(24, '#8a6a1c'), 236, 138, 1.25),
    ...place(shoots(28, '#7a5c14'), 104, 158, 1.6),
    ...place(planter, 282, 146, 1.9),
    ...place(sheaf, 208, 148, 1.1),
    ...place(sheaf, 18, 152, 1.1),
    flat(oval(128, 148, 20, 4), '#8a6240'),
  ],
  moving: {
    picture: [...rod('M-8-9L34 40', wood, 2.4), cut('M38 37l-16 15-4-5 14-15z', slate)],
    x: 92,
    y: 94,
    how: 'swing',
  },
};

const spring: Setting = {
  x: 84,
  y: 128,
  pose: 'bathe',
  back: [
    ...heavens('#2c4a7c', '#f3d9c4'),
    flat(disc(196, 30, 15), '#fff8dc'),
    ...place(cloud('#ffffff55'), 216, 42, 0.7),
    ...place(fuji('#5d6f96', '#d9cfd6'), 330, 104, 0.78),
    wash('M0 88q90-14 200 2t360-6v40H0z', white, '#c9d7e7'),
    ...place(pineTree(true), 26, 98, 1.5),
    ...place(leaningPine(true), 480, 98, 1.3),
    wash(box(0, 102, 560, 58), '#a6dcd6', '#2f9096'),
    cut(
      rocks(
        10,
        108,
        22,
        48,
        105,
        15,
        134,
        105,
        17,
        214,
        107,
        24,
        256,
        105,
        15,
        350,
        106,
        19,
        440,
        107,
        24,
        530,
        106,
        28,
      ),
      '#7d8290',
    ),
    // A snow monkey got there first.
    cut(oval(172, 128, 17, 10), '#a89682'),
    cut(disc(172, 110, 14), '#b5a491'),
    flat(
      dots(5.4, 168, 109, 176, 109) + oval(172, 114, 6.6, 5.4) + dots(2.6, 158, 110, 186, 110),
      '#e8857a',
    ),
    line('M165.4 109q2 2 4 0M174.6 109q2 2 4 0M169.6 115.6q2.4 1.6 4.8 0', ink, 0.9),
    cut(box(164, 93, 16, 5.5, 2), white),
  ],
  front: [
    wash(box(0, 127, 560, 33), '#72bcba', '#2f9096'),
    line(
      'M56 127q30 7 70 0M68 135q20 4 42 0M148 127q24 6 48 0M270 138h40M380 130h30',
      '#ffffffcc',
      1.4,
    ),
    cut(rocks(8, 164, 30, 226, 166, 26, 268, 166, 16, 540, 164, 32), slate),
  ],
  moving: {
    picture: [
      line(
        repeat(6, (i) => `M${[-50, 46, 128, 210, 290, 380][i]} 0q-8-10 0-19t0-19`),
        '#ffffffb0',
        3.4,
      ),
    ],
    x: 90,
    y: 120,
    how: 'rise',
  },
};

const temple: Setting = {
  x: 70,
  y: 150,
  pose: 'reach',
  back: [
    ...heavens('#e99a78', '#fdf0d8'),
    ...hills('#b5b4c8'),
    ...place(cloud('#fff8e8'), 330, 60, 1.1),
    ...ground('#cfd3b0', '#e9e2cc'),
    ...place(maple, 18, 118, 1.7),
    ...place(cedars('#4f7d62'), 246, 118, 1.9),
    ...place(pagoda, 296, 120, 1.25),
    ...place(torii, 400, 126, 2.2),
    ...place(maple, 500, 122, 1.6),
    cut('M98 132h126l6 12H92z', '#a9adb5'),
    cut(box(108, 32, 7, 100) + box(205, 32, 7, 100), red),
    cut(box(102, 36, 116, 6), red),
    ...eaves(96, 28, 128, '#3f6f68'),
    line('M160 42v8', ink, 3),
    cut('M142 100q2-14 2-32 0-19 16-19t16 19q0 18 2 32z', '#6f8672'),
    line('M144 76h32M143 93h34M160 50v43', '#3d5244', 1),
    flat(
      repeat(3, (i) =>
        dots(1.1, 149, 61 + i * 5, 154, 61 + i * 5, 166, 61 + i * 5, 171, 61 + i * 5),
      ),
      '#3d5244',
    ),
    cut(disc(160, 85, 3.6), gold),
    cut('M142 118h36l-2 14h-32z', wood),
    cut('M139 113h42v5h-42z', brown),
    ...place(coin, 155, 120, 0.16),
  ],
  moving: {
    picture: [
      line('M-12 0v52M14 0v52', brown, 1),
      cut(box(-26, 50, 52, 8, 3), wood),
      line('M-16 58v8', red, 1.6),
    ],
    x: 112,
    y: 34,
    how: 'swing',
  },
};

const encounter: Setting = {
  x: 62,
  y: 148,
  pose: 'walk',
  back: [
    ...heavens('#b596c8', '#fdf1dc'),
    ...place(fuji('#6a7fa8', '#e4dce0'), 300, 116, 0.86),
    ...place(cloud('#fffaf0'), 246, 72, 1),
    ...place(cloud('#fffaf0'), 400, 54, 0.8),
    ...ground('#a9ca7e', '#7fa860'),
    ...place(pineTree(), 14, 124, 1.9),
    ...place(cherry, 214, 122, 1.6),
    ...place(leaningPine(), 450, 122, 1.5),
    ...place(pineTree(), 520, 120, 1.2),
    ...place(geese, 92, 28, 1.1),
    ...lane,
  ],
};

const inn: Setting = {
  x: 62,
  y: 148,
  pose: 'sit',
  back: [
    ...heavens('#1d3560', '#8f86ad'),
    flat(disc(150, 44, 16), '#fff3c4'),
    ...place(cloud('#ffffff40'), 132, 58, 0.7),
    ...hills('#2c3f63', '#6d6f9c'),
    ...place(pineTree(), 250, 122, 1.4),
    ...place(cottage(slate), 330, 114, 1.2),
    line('M0 100h560M0 110h560' + repeat(19, (i) => `M${i * 30} 100v18`), '#3a2618', 2),
    ...[-6, 380, 470].flatMap((x): Picture => [
      cut(box(x, 8, 90, 110), '#ffeebb'),
      line(
        repeat(4, (i) => `M${x + 18 + i * 18} 8v110M${x} ${30 + i * 22}h90`),
        wood,
        1,
      ),
      line(box(x, 8, 90, 110), brown, 3),
    ]),
    cut(box(-2, -2, 564, 12), brown),
    wash(box(0, 118, 560, 42), '#cfc884', '#e6dea4'),
    line('M0 118h560', brown, 3),
    line('M0 136h560M230 119l14 41M420 119l40 41', '#55683f', 1.6),
    cut(box(32, 143, 66, 9, 4), '#8c2f39'),
    ...place(host('innkeeper', teal), 190, 146, 0.98),
    cut('M102 134h48l-3 5v12h-4v-10h-34v10h-4v-12z', '#3a2618'),
  ],
  moving: { picture: lantern('#f08a4b'), x: 232, y: 10, how: 'swing' },
};

const views: Record<string, Picture> = {
  paddy: [
    ...heavens('#f0b45f', '#fdf1cf'),
    flat(disc(196, 46, 19), '#dc5a36'),
    ...place(cloud('#fff6dd'), 170, 54, 0.8),
    ...hills('#5f9078'),
    flat('M0 96q200-14 560-4v68H0z', '#a9c566'),
    flat('M0 112q260-16 560 0v18Q280 116 0 130z', '#dcc95f'),
    wash('M0 130q280-14 560 0v30H0z', '#cde6dc', '#7fb6b4'),
    line('M0 112q260-16 560 0M0 130q280-14 560 0M270 90l-10 33M350 124l26 36', '#55803f', 2),
    ...place(cottage('#b9873f'), 170, 98, 1.1),
    ...place(shoots(30, pine), 150, 144, 1.3),
    ...place(crane, 214, 152, 1.4),
    ...place(planter, 300, 140, 1.6),
  ],
  mountain: [
    ...heavens('#4f7fb0', '#fbdcc0'),
    ...hills('#8f9bb8'),
    ...place(fuji('#c8452e', '#4a5560'), 204, 136, 1.14),
    ...place(cloud('#fff5e6'), 272, 88, 1),
    ...place(cloud('#ffffffcc'), 420, 36, 1),
    wash('M0 132q120-12 260 0t300-10v38H0z', '#3f7058', '#244a3c'),
    ...[200, 270, 400, 480].flatMap((x) => place(cedars('#1f4537'), x, 158, 1.3)),
  ],
  sea: [
    ...heavens('#efa98c', '#fdf2d8'),
    flat(disc(200, 72, 25), '#d9482f'),
    ...place(cloud('#fff8e8'), 270, 40, 1),
    wash(box(0, 86, 560, 74), '#8fc3d8', indigo),
    flat(oval(200, 92, 22, 1.4) + oval(200, 99, 15, 1.2) + oval(200, 106, 8, 1), '#f8d3ae'),
    ...[150, 250, 330, 440].flatMap((x, i) => place(ripples(5, white), x, 146 - (i % 3) * 16, 1.3)),
    ...place(boat, 226, 130, 1.5),
    ...place(boat, 150, 96, 0.7),
    ...place(torii, 340, 112, 1.3),
    ...place(geese, 130, 30, 1.1),
  ],
};

const SKETCHES: Record<string, string> = {
  paddy: 'M-9-2q9-5 18 0M-6 9V4M0 9V4M6 9V4',
  mountain: 'M-9 6l7-14 5 8 3-4 4 10',
  sea: 'M-9 1q3-4 6 0t6 0 6 0M-9 8q3-4 6 0t6 0 6 0',
};

const viewpoint = (kind: string): Setting => ({
  x: 62,
  y: 140,
  pose: 'sit',
  back: [
    ...(views[kind] ?? views.mountain),
    {
      ...wash('M-2 128q60-10 124 2 30 8 40 32H-2z', '#9dbb6e', '#5f8a50'),
      stroke: pine,
      width: 0.8,
    },
    ...place(pineTree(), 12, 134, 2.1),
    cut('M34 134h92l8 12H28z', red),
    line('M112 140l8-44 8 44', brown, 2),
    ...place(
      [
        cut(box(-13, -17, 26, 32), white),
        line(SKETCHES[kind] ?? SKETCHES.mountain, slate, 1.2),
        flat(disc(6, -10, 2.6), red),
      ],
      119,
      110,
      1,
      6,
    ),
  ],
  moving: {
    picture: [...rod('M-6-3L14 5', wood, 1.4), line('M14 5l5 2', ink, 2.6)],
    x: 88,
    y: 102,
    how: 'swing',
  },
});

const settings: Record<string, Setting> = {
  village,
  farm,
  spring,
  temple,
  encounter,
  ...secondSettings,
};

export interface Company {
  /** The encounter that was met, and the meal that was served: null for a bare table. */
  stranger?: string;
  dish?: string | null;
  /** An amulet that is being used, whose picture replaces the place's, and the coins that it brings. */
  amulet?: string;
  coins?: number;
}

/** Any kind that is not a plain stop or a second option is a view to paint. */
export function settingOf(kind: string, { stranger, dish, amulet, coins }: Company): Setting {
  if (amulet) return blessingOf(amulet, coins);
  if (kind === 'inn' && dish === null) return inn;
  if (kind === 'inn')
    return { ...inn, front: place(dishes[dish ?? ''] ?? coveredDish, 108, 103, 0.56) };
  if (kind === 'encounter' && stranger)
    return { ...encounter, front: place(strangerFigure(stranger), 152, 148) };
  return settings[kind] ?? viewpoint(kind);
}

/** Stops that leave no card, each on a 64 by 64 square. */
export const wayside = {
  temple: [...place(torii, 32, 62, 1.7), ...place(coin, 23, 40, 0.28)],
  farm: [...place(cottage('#b9873f'), 28, 58, 1.35), ...place(sheaf, 52, 63, 0.8)],
  village: place(townHouse(indigo), 7, 62, 0.64),
};

/** The left one of a pair of sliding screens, 280 by 160. */
export const gildedScreen: Picture = [
  line(
    repeat(7, (i) => `M${i * 40} 0v160M0 ${i * 40}h280`),
    '#cf9f3a',
    0.8,
  ),
  ...place(cloud('#f6dc94'), 190, 44, 1.5),
  ...place(cloud('#f6dc94'), 120, 128, 1.7),
  ...place(pineTree(), 70, 164, 2.4),
  ...place(crane, 196, 146, 2.2),
  cut(disc(262, 80, 7), brown),
];
