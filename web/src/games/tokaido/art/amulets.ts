// The six amulets, each a charm on a brocade pouch, on a 64 by 64 square.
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
  mirror,
  orange,
  oval,
  pine,
  pink,
  place,
  plum,
  red,
  repeat,
  rod,
  rose,
  skin,
  straw,
  teal,
  white,
  type Picture,
} from './brush';
import { block, fine } from './heads';

/** A charm is drawn about the origin, within 18 of it. */
export const pouch = (color: string, charm: Picture): Picture => [
  ...rod('M32 13C22-1 42-1 32 13', red, 1.2),
  cut('M22 10h20l11 11v37q0 4-4 4H15q-4 0-4-4V21z', color),
  flat(
    repeat(5, (i) => dots(0.9, 14.5, 25 + i * 8, 49.5, 25 + i * 8)),
    '#ffffff99',
  ),
  flat(disc(32, 41, 17), '#ffffff40'),
  ...rod('M32 15c-12-8-12 7 0 0 12 7 12-8 0 0', white, 1.2),
  ...place(charm, 32, 41),
];

const beckoningCat: Picture = [
  block('M-11 18q-4-12 3-18H8q7 6 3 18z', white),
  block('M7 5q9 0 9-13-3-5-6 0z', white),
  block('M-11-8l-1-9 7 4q4-1 8 0l7-4-1 9q3 11-10 11T-11-8z', white),
  flat('M-10.4-14.5l4 2.2-3.4 2.6zM8.4-14.5l-4 2.2 3.4 2.6z', red),
  fine('M-8-6q2-2.4 4 0M2-6q2-2.4 4 0M-4-2q1.5 2 3-.6 1.5 2.6 3 .6M-9-3l-4 .5'),
  line('M-8 2.5q7 3.5 14 0', red, 2),
  block(oval(-1, 11.5, 5, 6.5), gold),
  fine('M-4 9h6M-4.5 11.5h7M-4 14h6', brown),
];

const daruma: Picture = [
  block('M0-17C11-17 13-7 15 3q2 14-15 14T-15 3c2-10 4-20 15-20z', red),
  block('M0-11q10-2 10 7Q9 4 0 4t-10-8q0-9 10-7z', skin),
  block(dots(2.8, -4.5, -4.4, 4.5, -4.4), white),
  flat(dots(1.4, -4.5, -4.4, 4.5, -4.4), ink),
  line('M-8.5-9.5l6 1.5M8.5-9.5L2.5-8M-4 1.6q4-2.6 8 0', ink, 1.4),
  line('M0 8v6M-5 7.5q-1 3 0 6M5 7.5q1 3 0 6M-10 5q-1 4 1 7M10 5q1 4-1 7', gold, 1.6),
];

const lovebird = (coat: string, wing: string): Picture => [
  block('M-12 7l-7 8 4 1 7-6z', wing),
  block('M-3-9l3 2-3 2z', gold),
  block('M-8-13q6 0 6 7 3 14-7 17-8-1-6-12-1-11 7-12z', coat),
  block('M-12-3q7 1 3 9-2 3-7 4-1-9 4-13z', wing),
  flat(disc(-6, -8, 1), ink),
];
const twoBirds: Picture = [
  ...rod('M-16 13q16-3 32 0', brown, 1.4),
  ...lovebird(white, blue),
  ...mirror(lovebird(straw, orange)),
  ...blossom(0, 14, 2.2, white, red),
];

const gourd: Picture = place(
  [
    block(box(-2, -19, 4, 5, 1), brown),
    block('M-3-15h6q8 6 2 13 9 3 8 11-2 9-13 9t-13-9q-1-8 8-11-6-7 2-13z', gold),
    line('M-9 7q0-4 4-5.5M-3.5-9q0-2 1.5-3', cream, 1.4),
    line('M-5-2H5M4-2q9-5 8 0T4-2q8 5 9 13', red, 1.7),
    block('M-5 13Q-5 4 5 5 5 14-5 13z', green),
  ],
  0,
  0,
  1,
  12,
);

const teapot: Picture = [
  ...rod('M-10-2C-13-19 9-19 6-2', straw, 1.4),
  block('M7 4q5 0 5-6l5-1Q17 10 8 12z', cream),
  block('M-9-3H5q7 4 6 11-1 6-7 8H-8q-6-2-7-8-1-7 6-11z', cream),
  block('M-9-3q7-6 14 0z' + disc(-2, -7.4, 1.7), indigo),
  ...blossom(-2, 7, 3, indigo, cream),
  line('M15-7q-3-3 0-5t0-5', white, 1.3),
];

const beads: Picture = [
  block('M-2 9h4l4 10H-6z', red),
  block(
    repeat(12, (i) => disc(13 * Math.sin(i * 0.5236), 13 * Math.cos(i * 0.5236) - 4, 3.1)),
    straw,
  ),
  block(disc(0, 9, 3.6), teal),
  block('M0 2q-8 0-8-8 6 1 8 8zM0 2q8 0 8-8-6 1-8 8z', pink),
  block('M0 2q-7-6 0-13 7 7 0 13z', white),
];

export const amuletColors: Record<string, string> = {
  fortune: '#d99a22',
  friendship: rose,
  health: pine,
  hospitality: '#c9602e',
  devotion: plum,
  vitality: blue,
};

export const amulets: Record<string, Picture> = {
  fortune: pouch(amuletColors.fortune, beckoningCat),
  friendship: pouch(amuletColors.friendship, twoBirds),
  health: pouch(amuletColors.health, gourd),
  hospitality: pouch(amuletColors.hospitality, teapot),
  devotion: pouch(amuletColors.devotion, beads),
  vitality: pouch(amuletColors.vitality, daruma),
};

/** Any amulet, or one whose face is hidden. */
export const plainAmulet = pouch(red, blossom(0, 0, 8, white, gold));
