// The calligraphies: a character brushed on a hanging scroll, on a 64 by 64 square.
import {
  blossom,
  box,
  brown,
  cream,
  cut,
  disc,
  flat,
  green,
  indigo,
  ink,
  line,
  pine,
  place,
  plum,
  red,
  rod,
  slate,
  straw,
  teal,
  white,
  wood,
  type Picture,
} from './brush';
import { block, fine } from './heads';
import { coin, rosette } from './icons';
import { souvenirs } from './souvenirs';

const STEPS = 6;

/** The outline of a stroke through "x y pressure" points, which swells and thins as a brush does. */
function stroke(through: string): string {
  const points = through.split(',').map((point) => point.trim().split(' ').map(Number));
  const at = (index: number) => points[Math.min(Math.max(index, 0), points.length - 1)];
  const spine = Array.from({ length: (points.length - 1) * STEPS + 1 }, (_, step) => {
    const [from, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    return [0, 1, 2].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => at(from + offset)[axis]);
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    });
  });
  const edge = (side: number) =>
    spine.map(([x, y, width], step) => {
      const [before, after] = [spine[step - 1] ?? spine[step], spine[step + 1] ?? spine[step]];
      const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
      // The brush is held aslant, which cuts each end at an angle.
      const [across, half] = [heading + Math.PI / 2 - 0.3, (side * width) / 2];
      return `${(x + half * Math.cos(across)).toFixed(1)} ${(y + half * Math.sin(across)).toFixed(1)}`;
    });
  return `M${[...edge(1), ...edge(-1).reverse()].join('L')}z`;
}

/** Strokes on a square of 100. */
const brushed = (...strokes: string[]): Picture =>
  strokes.map((through) => ({ ...flat(stroke(through), ink), stroke: ink, width: 2 }));

const ahead = brushed(
  '33 10 9, 28 26 7, 17 41 1',
  '29 30 5, 52 27 5, 76 24 8',
  '51 2 9, 51 26 7, 50 50 6',
  '8 55 8, 48 50 5, 90 48 9',
  '39 55 8, 31 78 7, 6 96 1',
  '58 52 7, 56 80 6, 63 92 7, 84 93 8, 93 88 8, 94 72 1',
);
const empty = brushed(
  '45 2 5, 53 14 10',
  '17 20 6, 15 30 8, 10 40 7',
  '18 25 5, 52 21 5, 86 19 7, 87 24 8, 77 36 1',
  '41 33 8, 34 46 6, 20 57 1',
  '57 30 7, 57 45 6, 64 51 6, 80 50 8',
  '28 67 7, 50 65 5, 72 63 8',
  '49 66 7, 49 90 6',
  '8 94 8, 50 90 6, 92 91 10',
);
const see = brushed(
  '28 6 8, 30 34 6, 29 63 7',
  '30 9 5, 62 5 5, 71 8 8, 70 34 7, 70 62 8',
  '32 26 5, 60 23 4',
  '32 42 5, 60 39 4',
  '31 59 5, 68 56 5',
  '41 61 8, 32 82 7, 6 97 1',
  '58 59 7, 57 83 6, 64 93 7, 85 94 8, 94 89 8, 95 73 1',
);
const old = brushed(
  '5 35 9, 48 30 6, 94 28 11',
  '50 2 11, 50 28 8, 47 60 6',
  '24 60 9, 28 78 7, 31 96 6',
  '27 62 5, 66 58 6, 77 61 10, 74 76 8, 70 90 7',
  '32 90 5, 76 88 7',
);
const endure = brushed(
  '22 12 7, 66 6 5, 79 9 9, 75 34 7, 68 50 8, 56 44 1',
  '50 11 8, 41 36 7, 18 55 1',
  '24 24 3, 36 29 7, 46 38 8',
  '17 66 4, 13 78 8, 7 88 9',
  '30 64 3, 40 86 7, 60 95 9, 76 93 9, 72 78 1',
  '48 61 3, 57 73 10',
  '78 60 3, 87 67 8, 94 77 10',
);
/** The circle that is drawn in one breath. */
const whole = brushed(
  '36 88 17, 13 66 15, 13 33 13, 42 10 12, 76 17 11, 92 48 9, 80 80 6, 56 92 1',
  '88 66 1, 80 86 1.5, 62 97 0',
);
const writing = brushed(
  '44 3 5, 54 17 11',
  '9 32 8, 50 27 5, 90 25 9',
  '66 30 9, 52 66 8, 8 94 1',
  '28 38 3, 50 68 7, 78 88 13, 97 91 1',
);

const hanging = (mount: string, character: Picture, beside: Picture = []): Picture => [
  line('M22 5l9-4 9 4', ink, 0.8),
  cut(box(10, 5, 42, 54), mount),
  flat(box(14, 10, 34, 44), white),
  ...place(character, 16.5, 13.5, 0.29),
  flat(box(17, 47, 4, 4), red),
  ...rod('M7 60h48M9 5h44', brown, 1.6),
  ...beside,
];

const emptyBowl: Picture = [
  block('M39 51q1 8 8 10v2h8v-2q7-2 8-10z', red),
  block('M39 51a12 3.4 0 0 1 24 0 12 3.4 0 0 1-24 0z', '#5a2a22'),
];
const snail: Picture = [
  block('M38 62q6-4 17-4l2-7q5-2 5 3 0 8-6 8z', straw),
  fine('M58 51l-1-5M61 51l2-4'),
  block(disc(48, 53, 7.5), wood),
  line('M48 53q2 0 1.5 2T45 54t3-5 6 6', brown, 1),
];
const peak: Picture = [
  block(disc(51, 51, 11.5), cream),
  flat(disc(56, 46, 2.6), red),
  block('M41 57l7.5-11h5L61 57q-10 11-20 0z', indigo),
  flat('M48.5 46h5l3 4.5-3-1-2.5 2.5-2.5-2.5-3 1z', white),
];

export const calligraphies: Record<string, Picture> = {
  foresight: hanging(indigo, ahead, [...place(coin, 37, 47, 0.26), ...place(coin, 46, 43, 0.28)]),
  fasting: hanging(slate, empty, emptyBowl),
  contemplation: hanging(teal, see, peak),
  nostalgia: hanging(plum, old, place(souvenirs.koma, 37, 37, 0.44)),
  patience: hanging(green, endure, snail),
  perfection: hanging(
    red,
    whole,
    place([...rosette, ...blossom(32, 33, 10, red, white)], 41, 41, 0.35),
  ),
};

/** Any calligraphy, or one that a custom component file adds. */
export const plainCalligraphy = hanging(pine, writing);
