// The legendary objects, each in a golden glow on a 64 by 64 square.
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
  grey,
  indigo,
  ink,
  line,
  mist,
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
  white,
  wood,
  type Picture,
} from './brush';
import { fuji, pineTree, walker } from './motifs';

const onRing = (turn: number, r: number) =>
  `${32 + r * Math.sin((turn * Math.PI) / 8)} ${32 + r * Math.cos((turn * Math.PI) / 8)}`;

const glow: Picture = [
  flat(
    repeat(16, (i) => `M32 32L${onRing(i - 0.27, 31)}L${onRing(i + 0.27, 31)}z`),
    '#f3d277',
  ),
  flat(disc(32, 32, 22), '#fae8ae'),
];

/** A sword's grip, with its guard at the origin and the blade to come on the right. */
const hilt = (wrapping: string): Picture => [
  cut('M-17-1.8L0-2.8v5.6l-17 1q-2-2.8 0-5.6z', wrapping),
  flat(
    repeat(4, (i) => `M${-15 + i * 3.6} ${0.9 - i * 0.2}l1.3-1.5 1.3 1.5-1.3 1.5z`),
    white,
  ),
  cut(oval(0.5, 0, 1.8, 6.2), gold),
];

const raindrop = (x: number, y: number) => `M${x} ${y}q4 6 0 6.4-4-.4 0-6.4z`;

export const legends: Record<string, Picture> = {
  shodo: [
    ...glow,
    ...place(
      [
        cut(box(-14, -20, 28, 40, 1), white),
        flat(
          'M-9-11q9-1 17-5l1 4q-9 2-17 4zM-2-17h4q1 17-10 25 7-11 6-25zM1-6q4 8 10 10l-3 3Q3 3 0-4z',
          ink,
        ),
        flat(box(-10, 12, 4, 4), red),
      ],
      24,
      28,
      1,
      -8,
    ),
    cut('M28 43h26l5 10v5H25v-5z', '#45414c'),
    line('M25 53h34', ink, 0.9),
    flat(oval(42, 48, 11, 3), '#15141a'),
    line('M36 47.4q3-1.4 7-1', grey, 0.8),
    ...place(
      [
        cut(box(-2.2, -34, 4.4, 30, 1.5), red),
        line('M-2-28h4M-2-8h4', gold, 1.6),
        cut('M-3-4h6q3 6-3 14-6-8-3-14z', cream),
        flat('M-3.6 2q3.6-2 7.2 0Q3 6 0 10q-3-4-3.6-8z', ink),
      ],
      46,
      38,
      1,
      17,
    ),
  ],
  emaki: [
    ...glow,
    ...place(
      [
        cut(box(-23, -15, 46, 30), cream),
        flat(box(-23, -14.4, 46, 10), sky),
        ...place(fuji(indigo, sky), 5, 5, 0.15),
        flat(disc(-9, -8, 3), red),
        flat('M-23 5q20-4 46 0v9.4h-46z', green),
        line('M-22 12q20-5 44-1', straw, 3),
        ...place(pineTree(), -15, 8, 0.28),
        ...place(walker(red), 0, 12, 0.55),
        ...place(walker(plum), 11, 12, 0.5),
        ...rod('M-25-20v40M24-20v40', brown, 2),
        cut(box(-29, -16.5, 8, 33, 2), cream),
        cut(box(18, -16.5, 12, 33, 2), plum),
        flat(dots(1.1, 22, -11, 26, -6, 22, 7, 26, 12), gold),
        line('M18 0h12M26 0q5 12-1 24M26 0q-4 12-9 21', red, 1.5),
      ],
      32,
      31,
      0.98,
      -9,
    ),
  ],
  buppatsu: [
    ...glow,
    cut('M20 54h24l4 6H16z', brown),
    cut('M12 27q-4 22 20 23 24-1 20-23z', indigo),
    cut(oval(32, 27, 20, 6), gold),
    flat(oval(32, 27.2, 16.5, 4), '#fff6cf'),
    line('M13 36q19 8 38 0', gold, 1.4),
    line('M17 39.5q1 3 3 4', sky, 1.2),
    cut('M32 56Q14 58 8 45q14-2 24 11zM32 56q18 2 24-11-14-2-24 11z', rose),
    cut('M32 56q-13 0-14-13 11 2 14 13zM32 56q13 0 14-13-11 2-14 13z', pink),
    cut('M32 57q-10-7 0-16 10 9 0 16z', '#fbe0e3'),
    cut('M32 8q2 5 5 8a6.2 6.2 0 1 1-10 0q3-3 5-8z', white),
    line('M29 20q0 3 3 3', sky, 1.2),
  ],
  ema: [
    ...glow,
    line('M32 18C18-1 46-1 32 18', red, 2),
    cut('M7 25l25-11 25 11v31H7z', '#e8c68c'),
    line('M10 52h14M42 28h12M10 30h8', wood, 0.7),
    ...rod('M4 26l28-12 28 12', brown, 2.6),
    flat(disc(32, 20, 1.6), red),
    flat('M42 36q9-3 11 9-6-1-7-6zM22 26q7-1 8 9l-4 1z', ink),
    {
      ...cut(
        'M22 26l-1-2.5-2 3-6 6 2 3 5-2.5 1 6-6 2.5 1 7 2.5-.5-.2-4.5 5-.5L23 53h3l3-9h8l3 4-1.5 5h3l2.5-6-1.5-3 4 3 1 5 2.5-.5-1-7-4-3q0-6-7-6H28q-1-7-6-8.5z',
        white,
      ),
      width: 0.8,
    },
    flat('M29 34h9v8q-4.5 2-9 0z', red),
    line('M29 40.5q4.5 2 9 0M15.5 30.5l3 3', gold, 1),
    flat(disc(19.4, 29, 0.7), ink),
  ],
  murasame: [
    ...glow,
    flat(box(4, 11, 30, 7, 3.5) + box(12, 6, 26, 7, 3.5), slate),
    line('M11 21l-3 8M18 21l-5 14M25 21l-2 6M32 19l-1 3', blue, 1.2),
    ...place(
      [
        cut('M2-2.8Q30-3 54-11q-2 6-7 7.5Q24 3 2 2.8z', mist),
        line('M5 1q3-2 5 0t5-.3 5-.5 5-.7 5-.9 5-1.1 5-1.3 5-1.5', blue, 0.9),
        ...hilt(indigo),
      ],
      19,
      48,
      1,
      -36,
    ),
    {
      ...cut(raindrop(39, 40) + raindrop(48, 32) + raindrop(55, 22) + raindrop(47, 45), sky),
      width: 0.8,
    },
    line(oval(43, 57, 9, 2), blue, 1),
  ],
  masamune: [
    ...glow,
    cut('M24 55q4-10 0-30h4q2 20 1 30zM44 55q-4-10 0-30h-4q-2 20-1 30z', wood),
    cut(box(17, 53, 34, 5, 1.5), brown),
    cut('M10 36q24 6 48 0 4 2 1 6-25 6-50 0z', '#45414c'),
    line('M13 37.6l-.8 4M55 37.6l.8 4', gold, 2),
    line('M20 38.6v4.4M23 39v4.4M21 44q-3 3-2 6M22 44q1 3 0 6', red, 1.4),
    flat(dots(1.2, 34, 42, 41, 41.8, 48, 41), gold),
    ...place(
      [
        cut('M2-2.8Q24 0 44-6q-2 6-7 7Q20 5 2 2.8z', white),
        line('M5-.2Q22 2 38-1.6', grey, 0.8),
        ...hilt(pine),
      ],
      19,
      24,
      1,
      1,
    ),
    cut('M44 5l1.6 5.4L51 12l-5.4 1.6L44 19l-1.6-5.4L37 12l5.4-1.6z', white),
  ],
};

/** Stands in for a legendary object that a custom component file adds. */
export const casket: Picture = [
  ...glow,
  cut('M14 50h7v6h-7zM43 50h7v6h-7z', gold),
  cut(box(11, 30, 42, 21, 2), ink),
  cut('M9 32q0-14 12-14h22q12 0 12 14z', red),
  line('M20 19v31M44 19v31', gold, 2),
  ...blossom(32, 33, 3.6, gold, ink),
];
