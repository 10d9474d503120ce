// Blossom, baths and games. A card's picture is on a 64 by 64 square.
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
  pink,
  place,
  red,
  repeat,
  rose,
  slate,
  straw,
  wash,
  white,
  wood,
  type Picture,
} from './brush';
import { block, fine } from './heads';
import { coin } from './icons';
import { fuji } from './motifs';

/** An old cherry in full flower, 60 high, with its foot at the origin. */
export const cherryInFlower: Picture = [
  flat(
    dots(10, -19, -33, 19, -35, -9, -47, 8, -49) + dots(7, -28, -25, 29, -27, 0, -34),
    '#e58fa5',
  ),
  flat('M-7 0q6-9 3-18l-17-12 1-2 17 8-3-18h3l5 17 16-12 1 2L4-19Q3-8 8 0z', '#523628'),
  flat(
    dots(6.5, -22, -37, -11, -50, 2, -53, 13, -48, 23, -38, -9, -39, 9, -39) +
      dots(4.5, -29, -28, 30, -29),
    '#f7c6d0',
  ),
  ...[
    [-23, -37],
    [-12, -50],
    [3, -54],
    [14, -46],
    [24, -37],
    [-8, -39],
    [7, -38],
    [-29, -27],
    [30, -28],
    [-16, -27],
    [18, -27],
  ].flatMap(([x, y]) => blossom(x, y, 1.9, white, rose)),
];

export const cherryTree: Picture = [
  wash(box(0, 0, 64, 64), '#7fb0d0', '#fdf0dc'),
  ...place(fuji(slate, '#dcd6dc'), 52, 54, 0.15),
  wash('M0 53q26-7 64 1v10H0z', '#a9ca7e', '#7fa860'),
  ...place(cherryInFlower, 29, 59, 0.92),
  flat(
    repeat(6, (i) => oval(6 + i * 10.5, 60 - ((i * 7) % 5), 1.5, 0.8)) +
      dots(0.9, 9, 45, 44, 47, 16, 50),
    pink,
  ),
];

/** The sign for hot water that hangs at a bathhouse's door, about the origin. */
export const hotWater = (color: string): Picture => [
  line('M-6-5q-1 5 0 9 2-8 8-8 5 1 4 5T-1 3M0-8q3 9-2 15', color, 1.7),
];

/** A wooden tub, 32 wide, with its foot at the origin. */
export const pail: Picture = [
  cut('M-16-16l2 14q14 5 28 0l2-14z', straw),
  line('M-8-13v12M0-13V0M8-13v12', wood, 0.8),
  line('M-15-7q15 5 30 0', brown, 1.8),
  cut(oval(0, -16, 16, 4), '#a6dcd6'),
];

export const bathhouse: Picture = [
  wash(box(0, 0, 64, 40), '#35568a', '#f3d9c4'),
  line('M9 17q-4-4 0-8t0-8M55 17q-4-4 0-8t0-8', '#ffffffbb', 2),
  flat(box(0, 56, 64, 8), '#b9b2a2'),
  block(box(5, 22, 54, 35), cream),
  block(box(5, 46, 54, 11), wood),
  block(box(16, 27, 32, 30), '#ffe6a1'),
  fine('M22 46v11M32 46v11M42 46v11', wood),
  block(box(15, 27, 34, 21), indigo),
  fine('M23 38v10M41 38v10', '#ffffff77'),
  ...place(hotWater(white), 32, 38, 1.05),
  block('M14 23q8-12 18-12t18 12z', brown),
  block(
    'M0 22q12 1 18-8Q24 6 32 6t14 8q6 9 18 8v5q-14 1-21-8-5-6-11-6t-11 6q-7 9-21 8z',
    '#3d4a63',
  ),
  ...blossom(32, 19, 2, gold, red),
  block(oval(9, 35, 3.4, 4.6) + oval(55, 35, 3.4, 4.6), '#f08a4b'),
  ...place(pail, 53, 62, 0.5),
];

/** A boy's kite, about the origin. */
export const kite: Picture = [
  line('M0 13q-6 4-2 8t-3 8', red, 1.2),
  cut('M0-11l9 9-9 15-9-15z', white),
  flat('M0-10.2L8-2H0zM0 12L-8-2h8z', red),
];

const PIPS: number[][] = [
  [],
  [0, 0],
  [1, -1, -1, 1],
  [1, -1, 0, 0, -1, 1],
  [-1, -1, 1, -1, -1, 1, 1, 1],
  [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1],
  [-1, -1, -1, 0, -1, 1, 1, -1, 1, 0, 1, 1],
];

/** A custom die may show more than six, which go in rows. */
function pips(roll: number): string {
  if (roll in PIPS) return dots(roll === 1 ? 9 : 5.6, ...PIPS[roll].map((at) => 32 + at * 13));
  const side = Math.ceil(Math.sqrt(roll));
  const at = (index: number) => 11 + ((index + 0.5) * 42) / side;
  return repeat(roll, (i) => disc(at(i % side), at(Math.floor(i / side)), 15 / side));
}

export const die = (roll: number): Picture => [
  { ...cut(box(4, 4, 56, 56, 11), '#e6d8b8'), width: 2.4 },
  flat(box(6, 6, 51, 50, 9), white),
  roll ? flat(pips(roll), roll === 1 ? red : ink) : line(oval(32, 32, 8, 13), '#a39a86', 3.4),
];

/** A wicker cup for the die, mouth down, with its rim at the origin. */
export const diceCup: Picture = [
  cut('M-14 0l3-27q11-4 22 0l3 27q-14 5-28 0z', wood),
  line(
    repeat(4, (i) => `M${-11.5 - i * 0.6} ${-22 + i * 5.5}q${11.5 + i * 0.6} 4 ${23 + i * 1.2} 0`) +
      'M-6-27l-1 28M0-28V2M6-27l1 28',
    brown,
    0.7,
  ),
  line('M-14 0q14 5 28 0', ink, 2.2),
];

export const gamingRoom: Picture = [
  cut('M9 38h46l7 21H2z', indigo),
  line('M12 41h40l5 15H7z', '#ffffff66', 0.8),
  ...place(diceCup, 24, 33, 1, -28),
  ...place(die(3), 33, 24, 0.38, 14),
  ...place(coin, 9, 43, 0.2),
  ...place(coin, 17, 45, 0.2),
];
