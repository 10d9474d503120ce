// Faces, on the 64 by 64 square of a portrait. Portraits and whole figures share them.
import {
  blossom,
  box,
  brown,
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
  pink,
  red,
  rod,
  rose,
  skin,
  slate,
  straw,
  white,
  wood,
  type Mark,
  type Picture,
} from './brush';

export const tanned = '#e9bf94';
export const fine = (d: string, color = ink) => line(d, color, 0.8);
export const block = (d: string, fill: string): Mark => ({ ...cut(d, fill), width: 0.8 });

const head = (tone = skin, cheeks = 0): Picture => [
  block(oval(21.5, 30, 2, 3) + oval(42.5, 30, 2, 3), tone),
  block(
    `M22 25q0-11 10-11t10 11C${43 + cheeks} 37 ${38 + cheeks} 42 32 42S${21 - cheeks} 37 22 25z`,
    tone,
  ),
  fine('M32.3 29.5l-1.2 4 1.6.5', '#a8704c'),
];

const calmEyes: Picture = [
  fine('M24.8 28.6q2.4-1.6 4.6.2M34.6 28.8q2.2-1.8 4.6-.2'),
  flat(dots(0.95, 27.3, 29, 36.7, 29), ink),
];
const smilingEyes: Picture = [line('M25 29.4q2.2-2.4 4.4 0M34.6 29.4q2.2-2.4 4.4 0', ink, 1)];
const shutEyes: Picture = [line('M25 28.6q2.2 1.8 4.4 0M34.6 28.6q2.2 1.8 4.4 0', ink, 0.9)];
const wideEyes: Picture = [
  flat(oval(27.2, 29.4, 1.4, 1.8) + oval(36.8, 29.4, 1.4, 1.8), ink),
  flat(dots(0.5, 27.6, 28.7, 37.2, 28.7), white),
];
const softBrows = fine('M24.6 25.4q2.4-1.6 4.8-.4M34.6 25q2.4-1.2 4.8.4');
const sternBrows = line('M24.4 24.4l5.2 2M39.6 24.4l-5.2 2', ink, 1.5);
const smile = fine('M29 36.6q3 2.2 6 0');
const grin = block('M28.4 36h7.2q-1 3.4-3.6 3.4T28.4 36z', white);
const setMouth = fine('M29.2 37.4q2.8-.9 5.6 0');
const lips = flat('M29.8 37q1.2-1.6 2.2-.6 1-1 2.2.6-2.2 2.4-4.4 0z', red);
const blush = flat(oval(25.8, 33.4, 2.2, 1.4) + oval(38.2, 33.4, 2.2, 1.4), '#e8807866');
const sideHair = (color = ink) =>
  flat('M21.4 29q-2.6-11 5-14-3 6-2.8 12zM42.6 29q2.6-11-5-14 3 6 2.8 12z', color);
const topknot = block(box(30, 8.5, 4, 9, 2), ink);

export interface Head {
  /** What lies behind the neck and shoulders. */
  hair: Picture;
  face: Picture;
}

export const heads: Record<string, Head> = {
  hiroshige: {
    hair: [],
    face: [
      ...head(),
      sideHair(grey),
      block('M20.5 22q-2-12 11.5-12t11.5 12q-11.5-4-23 0z', slate),
      ...calmEyes,
      softBrows,
      smile,
      flat('M30.4 40h3.2L32 45z', grey),
    ],
  },
  chuubei: {
    hair: [],
    face: [
      ...head(tanned),
      sideHair(),
      topknot,
      block(
        'M21.4 20q10.6-4 21.2 0v3.6q-10.6-3.6-21.2 0zM42.6 21l7-6 .6 5zM42.6 22l8 1-3 4z',
        white,
      ),
      flat(dots(0.8, 25, 21, 29.6, 20, 34.4, 20, 39, 21), indigo),
      ...calmEyes,
      grin,
    ],
  },
  kinko: {
    hair: [block('M31 13q-1-10 9-10l-2 3 8 1-5 2 5 5q-9-4-12 0z', ink)],
    face: [
      ...head(),
      block('M21 30q-4-18 11-18t11 18l-3-9-3 2-2-4-5 5-1-4-5 3z', ink),
      ...calmEyes,
      sternBrows,
      setMouth,
      fine('M37 31.5l2.4 4M39.4 32l-2.6 3', red),
      line('M29.5 37.4L18 40', green, 0.9),
    ],
  },
  yoshiyasu: {
    hair: [],
    face: [
      ...head(),
      sideHair(),
      block('M22 21q-1-10 5-17 10-3 13 4 3 6 2 13-10-4-20 0z', ink),
      fine('M27 9q5 3 10 0M25 14q7 3 14 0', grey),
      ...calmEyes,
      softBrows,
      setMouth,
      line('M31 35.2q-3-.4-4.4 1.8M33 35.2q3-.4 4.4 1.8', ink, 0.9),
    ],
  },
  satsuki: {
    hair: [block('M18 38q-3-27 14-27t14 27q-14 5-28 0z', ink)],
    face: [
      ...head(skin, 1),
      flat('M21 25q-1-13 11-13t11 13l-7-1-1-4-1.4 4z', ink),
      ...wideEyes,
      blush,
      smile,
      ...blossom(42, 17, 2.6, red),
    ],
  },
  mitsukuni: {
    hair: [],
    face: [
      ...head(),
      sideHair(white),
      block('M20 22q-5-12 12-13t13 11l3 9-6-7q-10-4-22 0z', '#c98f2e'),
      ...smilingEyes,
      line('M29.4 25.4q-3-2-5.6 1.4M34.6 25.4q3-2 5.6 1.4', white, 1.8),
      block('M24 35q8-3 16 0-1 11-8 18-7-7-8-18z', white),
      smile,
      fine('M30 42l1 5M34 42l-1 5', grey),
    ],
  },
  sasayakko: {
    hair: [
      ...rod('M12 12l16 7M52 12l-16 7M11 20l14 2M53 20l-14 2', gold, 0.8),
      block(oval(32, 10, 7.5, 6), ink),
      block('M20 34q-9-9-1-17 13-10 26 0 8 8-1 17z', ink),
    ],
    face: [
      ...head(white),
      flat('M21 29q-2-16 11-16t11 16q-2-7-7-8l-4 1-4-1q-5 1-7 8z', ink),
      line('M26.5 13q5.5-3.4 11 0', red, 2.2),
      ...calmEyes,
      softBrows,
      blush,
      lips,
      ...blossom(45, 22, 2.4, pink, red),
      flat(dots(1, 46, 28, 46.4, 31, 46.4, 34), pink),
    ],
  },
  hirotada: {
    hair: [],
    face: [...head(), ...shutEyes, softBrows, smile, flat(oval(28, 18, 3, 1.4), '#ffffff88')],
  },
  umegae: {
    hair: [block('M19 37q-3-18 13-18t13 18z', ink)],
    face: [
      ...head(),
      flat('M21 28q1-12 11-12t11 12l-11-7z', ink),
      block('M7 32Q14 5 32 4q18 1 25 28L32 18z', straw),
      fine('M32 4v14M23 7l3 14M41 7l-3 14M16 14l3 11M48 14l-3 11', wood),
      line('M22 25q0 16 10 18 10-2 10-18', red, 1.2),
      ...smilingEyes,
      blush,
      lips,
    ],
  },
  zenemon: {
    hair: [],
    face: [...head(skin, 3), sideHair(), topknot, ...smilingEyes, softBrows, blush, grin],
  },
  jirocho: {
    hair: [],
    face: [
      ...head(tanned),
      flat('M24 37q8 7 16 0-2 5-8 5t-8-5z', '#5d677c55'),
      block('M21 31q-4-19 11-19t11 19l-2.6-2-.6-8q-8-4-15.6 0l-.6 8z', ink),
      block('M28 14q-3-8 5-9l9-2-2 3 3 2-8 2v4z', ink),
      line('M28.6 11.4l6 .6', white, 1.4),
      fine('M24.8 28.6q2.4-1.6 4.6.2'),
      flat(disc(27.6, 29, 0.95), ink),
      line('M34.6 29.2q2.4-1.8 4.8 0', ink, 1.1),
      line('M24.4 24.6q2.6-2.4 5.2-.4M34.4 26.2l5.4-.8', ink, 1.4),
      fine('M28.6 37.2q4 1.6 7.4-1.6'),
      line('M34 37.4l11 2.6', brown, 1.2),
      block('M44.4 36.6h3.4q0 4.6-3.4 4z', gold),
      line('M46.4 34q-2-2 0-4t0-4', white, 1),
    ],
  },
  daigoro: {
    hair: [],
    face: [
      ...head(skin, 2),
      flat('M23 21q1-7 9-7t9 7q-9-3-18 0z', '#b9c6d2'),
      block(dots(4, 21, 19, 43, 19), ink),
      block('M28 21q-2-7 4-8-3-6 1-7 3 2 1 7 4 2 2 8l-2-2-2 3-2-3z', ink),
      line('M23.6 16.6l1 4.4M40.4 16.6l-1 4.4M31 12.6h3', red, 1.3),
      ...wideEyes,
      softBrows,
      blush,
      block('M28 35.6h8q-.6 4.4-4 4.4t-4-4.4z', '#8c2f39'),
      flat(box(29.6, 35.9, 2.2, 1.6), white),
    ],
  },
  nampo: {
    hair: [],
    face: [
      block(oval(32, 40, 9, 4.6), skin),
      ...head(skin, 4),
      sideHair(),
      block('M22 19q-2-5 1-9h18q3 4 1 9-10-3-20 0z', brown),
      fine('M23 13.4q9-2 18 0', gold),
      ...shutEyes,
      fine('M24.6 24.6q2.4-2.4 4.8-.6M34.6 24q2.4-1.8 4.8.6'),
      blush,
      block('M33 37.4q.6-3.4 3-2.6 1 1.4-.6 2.4z', rose),
      fine('M28.4 36.4q3.6 2.6 7.2 0'),
      line('M30.6 34.8q-4-.8-6 2.6', ink, 0.9),
      line('M33.4 34.6q4-1.4 6 2.6', ink, 0.9),
    ],
  },
  gotozaemon: {
    hair: [],
    face: [
      ...head(tanned),
      sideHair(),
      block('M19 23q-2-7 3-12l10-3 10 3q5 5 3 12l-5-3H24z', white),
      fine('M24 20l-1-9M40 20l1-9'),
      line('M27.4 11v7.4M32 10v8.4M36.6 11v7.4', slate, 1.6),
      ...calmEyes,
      line(dots(3.7, 27.2, 29, 36.8, 29) + 'M31 28.4h2M23.5 28.4l-2-.6M40.5 28.4l2-.6', brown, 1),
      grin,
    ],
  },
  miyataka: {
    hair: [block(oval(32, 9, 5, 4.6), ink), block('M19 40q-5-28 13-28t13 28l-4 8H23z', ink)],
    face: [
      ...head(),
      flat('M21 31q-3-18 11-18t11 18q-2-10-11-13-9 3-11 13z', ink),
      line('M21 20q11-9 22 0', straw, 1.8),
      block(
        'M20 20l-4 2 2 3-4 2 2 3-3 3 4 1 3-4-2-3 3-2-2-3zM44 20l4 2-2 3 4 2-2 3 3 3-4 1-3-4 2-3-3-2 2-3z',
        white,
      ),
      { ...block(oval(27.2, 29.2, 2.3, 1.7) + oval(36.8, 29.2, 2.3, 1.7), white), width: 0.6 },
      flat(dots(1.1, 28.2, 29.2, 37.8, 29.2), ink),
      fine('M24.6 25.8q3 0 4.8-2M39.4 25.8q-3 0-4.8-2'),
      flat(oval(32, 37.4, 1.6, 1.3), red),
    ],
  },
  kita: {
    hair: [
      ...rod('M22 6l21 6', red, 0.8),
      block(oval(32, 9.5, 6, 5), mist),
      block('M20 32q-7-18 12-19 19 1 12 19z', mist),
    ],
    face: [
      ...head(skin, 1),
      flat('M21 28q-1-14.4 11-14.4T43 28q-3-7-11-9-8 2-11 9z', mist),
      fine('M32 14v5M28 15q-4 2-5 7M36 15q4 2 5 7', grey),
      ...smilingEyes,
      line(
        'M28 22.4q4-1.2 8 0M29 24.4q3-.8 6 0M23.8 30.4l-1.2 1M40.2 30.4l1.2 1M28.4 34q-2 2-1.4 4.4M35.6 34q2 2 1.4 4.4',
        '#a8704c',
        0.6,
      ),
      blush,
      smile,
    ],
  },
};

export const strangerHeads: Record<string, Head> = {
  guide: {
    hair: [],
    face: [
      ...head(tanned),
      sideHair(),
      fine('M22 24q1 17 10 19 9-2 10-19', brown),
      block('M6 24L32 6l26 18q-26 3-52 0z', straw),
      fine('M32 6L18 25M32 6v19M32 6l14 19', wood),
      ...calmEyes,
      smile,
    ],
  },
  shokunin: {
    hair: [],
    face: [
      ...head(),
      block('M20.5 25q-1-14 11.5-14t11.5 14q-11.5-7-23 0z', indigo),
      flat(dots(0.8, 26, 17, 32, 15, 38, 17, 29, 19.5, 35, 19.5), white),
      ...smilingEyes,
      grin,
    ],
  },
  samurai: {
    hair: [
      block('M20 20L11 38l11 2h20l11-2-9-18z', red),
      fine('M15 31l7 1M13 35l9 1M49 31l-7 1M51 35l-9 1', gold),
    ],
    face: [
      ...head(),
      block('M19 24q0-14 13-14t13 14q-13-4-26 0z', ink),
      block('M32 19Q17 16 19 2q4 11 13 12 9-1 13-12 2 14-13 17z', gold),
      ...calmEyes,
      sternBrows,
      setMouth,
    ],
  },
  kuge: {
    hair: [],
    face: [
      ...head(white),
      sideHair(),
      line('M34 8q12-8 15 10', ink, 2.4),
      block('M22 21q0-8 7-8V6q3-4 6 0v7q7 0 7 8-10-3-20 0z', ink),
      flat(oval(27.5, 23.6, 1.6, 1) + oval(36.5, 23.6, 1.6, 1), slate),
      ...calmEyes,
      lips,
    ],
  },
  miko: {
    hair: [block('M18 52q-3-41 14-41t14 41z', ink)],
    face: [
      ...head(),
      flat('M21 32q-3-20 11-20t11 20l-3-9H24z', ink),
      line('M24 15q8-5 16 0', gold, 1.6),
      ...blossom(32, 12, 2, white, red),
      ...calmEyes,
      blush,
      lips,
    ],
  },
  dealer: {
    hair: [],
    face: [...head(tanned), sideHair(), topknot, ...calmEyes, sternBrows, setMouth],
  },
  scholar: {
    hair: [],
    face: [
      ...head(),
      sideHair(white),
      block('M22 20l3-12h14l3 12q-10-3-20 0z', ink),
      ...shutEyes,
      softBrows,
      block('M29 39h6q0 8-3 12-3-4-3-12zM32 35q-6-1-8 6 4-4 8-4t8 4q-2-7-8-6z', white),
    ],
  },
  innkeeper: {
    hair: [block(oval(32, 11, 6, 5), ink), block('M20 32q-7-18 12-19 19 1 12 19z', ink)],
    face: [
      ...head(skin, 1),
      flat('M21 28q-1-15 11-15t11 15q-3-7-11-8-8 1-11 8z', ink),
      line('M27 14q5-3 10 0', gold, 2),
      ...smilingEyes,
      blush,
      smile,
    ],
  },
};

export const hattedHead: Head = {
  hair: [],
  face: [
    ...head(),
    smile,
    block('M5 32L32 9l27 23q-27 4-54 0z', straw),
    fine('M32 9L17 33M32 9v25M32 9l15 24', wood),
  ],
};
