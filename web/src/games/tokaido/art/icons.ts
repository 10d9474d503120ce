// One crest for each kind of place and second option, white on its own colour, on a 64 by 64 square.
import {
  blossom,
  box,
  brown,
  cut,
  disc,
  dots,
  flat,
  gold,
  ink,
  line,
  oval,
  red,
  repeat,
  place,
  white,
  wood,
  type Picture,
} from './brush';

export const placeColors: Record<string, string> = {
  inn: '#8c2f39',
  village: '#4b3f3a',
  temple: '#c8402c',
  encounter: '#93488a',
  spring: '#17808a',
  farm: '#a86f0e',
  paddy: '#4f7f35',
  mountain: '#5d677c',
  sea: '#24589a',
  legend: '#7d5c10',
  amulet: '#b0305a',
  calligraphy: '#343a56',
  bathhouse: '#1d5f8f',
  gamble: '#2f6049',
  cherry: '#bf4a72',
};

export const colorOf = (kind: string) => placeColors[kind] ?? ink;

const crests: Record<string, (ground: string) => Picture> = {
  inn: () => [
    flat('M13 33h38q-1 13-12 16v3H25v-3Q14 46 13 33z', white),
    flat('M17 30q3-10 15-10t15 10z', white),
    line('M28 15l23-5M31 18l22-3', white, 2),
  ],
  village: (ground) => [
    flat('M21 15h22q3 8 11 12H10q8-4 11-12z', white),
    flat('M16 30h32v19H16z', white),
    flat('M21 38h22v11H21z', ground),
    line('M24 30v8M32 30v8M40 30v8', ground, 1.4),
    flat(box(27, 43, 10, 6, 1), white),
  ],
  temple: () => [
    flat('M10 15q22 6 44 0l-2 7q-20 3-40 0z', white),
    line('M16 30h32M32 23v7', white, 3.4),
    flat('M21 22h5l-1 29h-6zM38 22h5l2 29h-6z', white),
  ],
  encounter: () => [
    flat('M8 27l14-11 14 11zM30 25l13-11 13 11z', white),
    flat('M17 29h10q0 5-5 5t-5-5zM38 27h10q0 5-5 5t-5-5z', white),
    flat('M13 49q0-13 9-13t9 13zM33 49q1-15 10-15t9 15z', white),
  ],
  spring: () => [
    line('M17 35c-12 8 2 15 15 15s27-7 15-15', white, 3.4),
    line('M23 39c-6-8 5-11 0-20M32 41c-7-10 6-16 0-28M41 39c-6-8 5-11 0-20', white, 3.2),
  ],
  farm: (ground) => [
    flat(disc(32, 32, 19), white),
    line(disc(32, 32, 15.5), ground, 1.3),
    flat(box(27, 27, 10, 10), ground),
    line('M32 20v3M32 41v3M20 32h3M41 32h3', ground, 2.4),
  ],
  paddy: () => [
    line('M30 50q-2-28 8-34M28 50q-3-15-14-20M33 50q3-10 12-13M13 51h38', white, 2.4),
    flat(
      repeat(4, (i) => oval(39 + i * 3.6, 16 + i * i * 0.9 + i * 1.4, 2.6, 3.4)) +
        repeat(3, (i) => oval(26 - i * 4, 22 - i * 3, 2.6, 3.4)),
      white,
    ),
    line('M29 35q0-8-3-13', white, 2),
  ],
  mountain: (ground) => [
    flat('M7 48q14-12 20-31h10q6 19 20 31z', white),
    line('M21 31l5 4 3-5 4 6 4-6 3 4 3-3', ground, 2.2),
  ],
  sea: (ground) => [
    flat('M9 49q3-32 26-33 13 0 15 12-12-6-16 3-2 12 21 12v6z', white),
    line('M17 46q2-20 16-23M24 46q-1-8 2-13', ground, 1.8),
    flat(disc(47, 33, 2) + disc(53, 31, 1.6) + disc(41, 33, 1.4), white),
  ],
  legend: () => [
    flat('M30 9q3 22 22 25-19 3-22 23Q27 37 8 34q19-3 22-25z', white),
    flat('M47 12q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8z', white),
  ],
  amulet: (ground) => [
    line('M32 20C20 4 44 4 32 20', white, 3),
    flat('M25 18h14l8 9v26H17V27z', white),
    flat(box(27.5, 30, 9, 17, 1), ground),
  ],
  calligraphy: () => [
    line('M47 13L34 30', white, 6),
    flat('M28 30l8 6q-2 12-21 15 7-7 7-13 1-6 6-8z', white),
    line('M30 52q9-4 18-3', white, 3.6),
  ],
  bathhouse: (ground) => [
    flat('M12 33h40l-4 19H16z', white),
    line('M13 42h38', ground, 3),
    line('M22 27q-4-4 0-7t0-6M32 27q-4-4 0-8t0-9M42 27q-4-4 0-7t0-6', white, 3.4),
  ],
  gamble: (ground) =>
    place(
      [flat(box(-18, -18, 36, 36, 7), white), flat(dots(4.2, 9, -9, 0, 0, -9, 9), ground)],
      32,
      32,
      1,
      12,
    ),
  cherry: (ground) => [
    ...[0, 72, 144, 216, 288].flatMap((turn) =>
      place([flat('M0 0Q-16-13-5-25l5 5 5-5Q16-13 0 0z', white)], 32, 33, 1, turn),
    ),
    flat(disc(32, 33, 4.6), ground),
  ],
};

/** Places are round, and views to paint are square like a picture. */
export function crest(kind: string, square = false): Picture {
  const ground = colorOf(kind);
  const glyph = crests[kind] ?? crests.mountain;
  return [flat(square ? box(2, 2, 60, 60, 11) : disc(32, 32, 32), ground), ...glyph(ground)];
}

export const coin: Picture = [
  { ...cut(disc(32, 32, 28), gold), stroke: brown, width: 4 },
  line(disc(32, 32, 19), '#b9831f', 3),
  flat(box(24, 24, 16, 16), brown),
];

export const point: Picture = blossom(32, 34, 18, red, white);

export const petal: Picture = blossom(32, 34, 18, '#f2a3b4', white);

/** Coins dropping into a temple's offering box. */
export const offering = (coins: number): Picture => [
  cut('M12 36h40l6 9H6z', brown),
  line(
    repeat(6, (i) => `M${16 + i * 6.4} 37l${(i - 2.5) * 0.8} 7`),
    wood,
    2,
  ),
  cut('M8 45h48l-2 15H10z', wood),
  ...place(crests.temple(wood), 24, 44.5, 0.25),
  ...Array.from({ length: coins }).flatMap((_, i) =>
    place(coin, 23 + (i - (coins - 1) / 2) * 18, 8 + (i % 2 || coins === 1 ? 7 : 0), 0.28),
  ),
];

export const rolledScroll: Picture = [
  cut(box(12, 17, 40, 30), white),
  flat('M17 42l11-17 6 9 4-5 9 13z', placeColors.mountain),
  flat(disc(42, 24, 3.4), red),
  cut(box(5, 11, 9, 42, 3) + box(50, 11, 9, 42, 3), placeColors.inn),
];

const CONTEST_PLACES: Record<string, string> = {
  gourmet: 'inn',
  bather: 'spring',
  chatterbox: 'encounter',
  collector: 'village',
};

export const rosette: Picture = [
  flat(
    repeat(16, (i) =>
      disc(32 + 26 * Math.sin((i * Math.PI) / 8), 32 + 26 * Math.cos((i * Math.PI) / 8), 5.6),
    ) + disc(32, 32, 27),
    '#d9a32f',
  ),
  flat(disc(32, 32, 25), white),
];

/** An achievement: the crest of the place that earns it, in a gold rosette. */
export const medal = (achievement: string): Picture => [
  ...rosette,
  ...place(crest(CONTEST_PLACES[achievement] ?? achievement), 9, 9, 0.72),
];
