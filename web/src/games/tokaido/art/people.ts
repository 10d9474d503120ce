// Portraits of the ten travelers and of the people met on the road, each on a 64 by 64 square.
import {
  blossom,
  blue,
  box,
  brown,
  cream,
  disc,
  dots,
  flat,
  gold,
  green,
  grey,
  indigo,
  ink,
  lime,
  line,
  mist,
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
  sky,
  slate,
  straw,
  teal,
  wash,
  white,
  wood,
  type Picture,
} from './brush';
import { block, fine, hattedHead, heads, strangerHeads, tanned } from './heads';

const backdrop = (color: string): Picture => [
  wash(box(0, 0, 64, 64), color, cream),
  flat(disc(32, 29, 23), '#ffffff66'),
];

const robe = (color: string, collar = white, tone = skin): Picture => [
  block('M5 66q1-16 13-19l9-4h10l9 4q12 3 13 19z', color),
  block('M27 38v7l5 7 5-7v-7z', tone),
  block('M26.5 42L24 45l8 12 3-4z', collar),
  block('M37.5 42l2.5 3-12 21h-4.5z', collar),
];

const hand = (x: number, y: number, tone = skin) => block(oval(x, y, 3.4, 3), tone);

export const travelers: Record<string, Picture> = {
  hiroshige: [
    ...backdrop(sky),
    ...robe(indigo),
    line('M11 58q3-4 6 0t6 0M39 60q3-4 6 0t6 0', sky),
    ...heads.hiroshige.face,
    ...rod('M49 60l5-24', wood, 1.2),
    block('M52.4 36q-1-5 4-10 1.6 7-.8 10.6z', ink),
    hand(50.5, 54),
  ],
  chuubei: [
    ...backdrop(straw),
    block(box(2, 22, 15, 14, 1), brown),
    line('M9.5 22v14M2 29h15', red, 1.2),
    ...robe(blue, indigo, tanned),
    ...rod('M4 36l58 23', wood, 1.8),
    ...heads.chuubei.face,
    hand(48, 53.5, tanned),
  ],
  kinko: [
    ...backdrop('#e9a58a'),
    ...place(
      [
        block(box(-2, -16, 4, 17, 1), ink),
        fine('M-2-13l4 3-4 3 4 3-4 3', white),
        block(box(-1.6, 2, 3.2, 22), red),
        block(oval(0, 1.5, 5, 1.6), gold),
      ],
      51,
      38,
      1,
      18,
    ),
    ...robe('#4a4d58', grey),
    flat(dots(2.2, 17, 55, 46, 56), white),
    ...heads.kinko.hair,
    ...heads.kinko.face,
  ],
  yoshiyasu: [
    ...backdrop(lime),
    ...robe(cream),
    block('M2 47l22-3 5 22H17zM62 47l-22-3-5 22h12z', pine),
    flat(dots(2.2, 18, 52, 46, 52), gold),
    ...heads.yoshiyasu.face,
  ],
  satsuki: [
    ...backdrop(pink),
    ...place(
      [
        ...heads.satsuki.hair,
        ...robe(orange, cream),
        block(box(42, 53, 7, 7), straw),
        ...heads.satsuki.face,
      ],
      1.5,
      5,
      0.95,
    ),
    block('M17 50q2-3 4 0l4 8q1 3-3 3h-6q-4 0-3-3z', white),
    flat(box(17, 56, 4, 5), ink),
    hand(13, 61),
  ],
  mitsukuni: [
    ...backdrop('#b9d6c4'),
    ...robe(gold),
    block('M10 66l6-18 8-3 1 21zM54 66l-6-18-8-3-1 21z', plum),
    ...heads.mitsukuni.face,
    ...rod('M55 66V32q0-5-4-4', wood, 1.8),
    hand(55, 50),
  ],
  sasayakko: [
    ...backdrop('#cdb2d8'),
    ...heads.sasayakko.hair,
    ...robe(red, white, white),
    ...blossom(15, 57, 2.8, pink),
    ...blossom(47, 55, 2.6, white),
    ...blossom(41, 63, 2, pink),
    ...heads.sasayakko.face,
  ],
  hirotada: [
    ...backdrop('#f0c27a'),
    ...robe('#3c3a44'),
    block('M40 45l7 2q11 4 12 19H20z', orange),
    fine('M34 53l14 13M43 47l13 13M30 66l19-17M42 66l12-12', gold),
    ...heads.hirotada.face,
    block('M32 50q-5 7-5 16h10q0-9-5-16z', skin),
    fine('M32 51v15'),
    block(
      repeat(7, (i) => disc(24.5 + i * 2.5, 57 + 4 * Math.sin(i * 0.52), 1.4)),
      brown,
    ),
  ],
  umegae: [
    ...backdrop('#a8d4d0'),
    ...robe(rose, cream),
    fine('M12 53v13M17 49v17M46 49v17M51 52v14', white),
    ...heads.umegae.hair,
    ...heads.umegae.face,
    ...rod('M20 64l39-21', brown, 1.6),
    line('M56 41l2 6M59 40l2 5', cream, 1.4),
    ...place([block(box(-8, -7, 16, 14, 3), white)], 20, 63, 1, -28),
    hand(47, 50),
  ],
  zenemon: [
    ...backdrop('#a9c0e4'),
    ...robe(brown, straw),
    fine('M11 54v12M16 50v16M21 48v18M43 48v18M48 50v16M53 54v12', wood),
    ...heads.zenemon.face,
    ...place(
      [
        block(box(-13, -6, 26, 12, 1), ink),
        flat(box(-11.5, -4.5, 23, 9), cream),
        fine('M-11.5-1.5h23'),
        flat(
          repeat(5, (i) =>
            dots(1.3, i * 4.5 - 9, -3.2, i * 4.5 - 9, 0.6 + (i % 2), i * 4.5 - 9, 3.2),
          ),
          red,
        ),
      ],
      42,
      56,
      1,
      -12,
    ),
    hand(29, 60),
  ],
};

const guide = (color: string): Picture => [
  ...backdrop(color),
  ...robe(teal, cream, tanned),
  ...strangerHeads.guide.face,
  ...rod('M53 66V30', wood, 1.4),
  block('M54 31h9l-3 4 3 4h-9z', red),
  hand(53, 54, tanned),
];

export const strangers: Record<string, Picture> = {
  shokunin: [
    ...backdrop(straw),
    block(box(9, 15, 46, 40, 2), wood),
    fine('M9 27h46M9 39h46'),
    flat(dots(1.1, 14, 21, 50, 21, 14, 33, 50, 33), ink),
    ...robe(green, cream),
    line('M18 48v18M46 48v18', straw, 3),
    ...strangerHeads.shokunin.face,
  ],
  samurai: [
    ...backdrop('#e9a58a'),
    ...robe(ink, red),
    block('M3 62l4-14 12-3 1 17zM61 62l-4-14-12-3-1 17z', red),
    fine('M6 53l13-2M5 57l14-1M58 53l-13-2M59 57l-14-1', gold),
    ...strangerHeads.samurai.hair,
    ...strangerHeads.samurai.face,
  ],
  kuge: [
    ...backdrop('#cdb2d8'),
    ...robe(plum),
    ...blossom(15, 57, 2.6, gold, plum),
    ...strangerHeads.kuge.face,
    block('M45 62L33 48q12-10 24 0z', gold),
    fine('M45 62l-6-17M45 62V43M45 62l6-17', brown),
    hand(45, 62, white),
  ],
  miko: [
    ...backdrop(pink),
    ...strangerHeads.miko.hair,
    ...robe(white, red),
    block(box(15, 61, 34, 5), red),
    ...strangerHeads.miko.face,
    ...rod('M52 64V30', wood, 1),
    block('M52 30l6 2-2 4 5 2-2 4 4 3-3 3-5-5 2-3-5-3 2-3z', white),
    hand(52, 55),
  ],
  'guide-paddy': guide(lime),
  'guide-mountain': guide(grey),
  'guide-sea': guide('#86b6dc'),
};

/** A face hidden by a hat: a traveler not yet shown, or one that a custom component file adds. */
export const wanderer: Picture = [...backdrop(mist), ...robe(slate, mist), ...hattedHead.face];
