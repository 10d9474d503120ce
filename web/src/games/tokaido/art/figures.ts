// Whole people, 100 high with their feet at the origin, facing right. A traveler's robe is the
// seat's colour, so all else that they wear keeps clear of the colours that seats have.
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
  green,
  ink,
  line,
  mirror,
  orange,
  oval,
  pink,
  place,
  plum,
  red,
  rod,
  rose,
  skin,
  straw,
  teal,
  white,
  wood,
  type Picture,
} from './brush';
import { amulets } from './amulets';
import { dishes } from './dishes';
import { die, kite } from './pastimes';
import { souvenirs } from './souvenirs';
import { hattedHead, heads, strangerHeads, tanned, type Head } from './heads';

export type Pose = 'walk' | 'reach' | 'sit' | 'bathe';

interface Outfit {
  sash: string;
  /** Where the robe ends: at the ankles unless given. */
  hem?: number;
  legs?: string;
  tone?: string;
  /** Half the width of the waist. */
  girth?: number;
  /** A child is shorter. */
  size?: number;
  /** Worn over the robe. */
  over?: Picture;
  /** Carried on the road, behind the body and in the leading hand, which is at 20, -38. */
  pack?: Picture;
  held?: Picture;
}

const staff = (top: number): Picture => rod(`M23 0L19 ${top}`, wood, 1.8);

const outfits: Record<string, Outfit> = {
  hiroshige: {
    sash: cream,
    pack: [
      ...place(
        [cut(box(-4, -22, 8, 44, 2), white), line('M-4-12h8M-4 12h8', red, 1.6)],
        -17,
        -52,
        1,
        -20,
      ),
      ...place([cut(box(-3, -18, 6, 36, 2), straw)], -22, -44, 1, -32),
    ],
    held: [...rod('M17-28l9-30', wood, 2.2), cut('M23-58q-2-9 7-17 3 12-1 19z', ink)],
  },
  chuubei: {
    sash: white,
    hem: -17,
    legs: tanned,
    tone: tanned,
    pack: [
      ...rod('M-34-74L30-37', wood, 2.2),
      line('M-28-70v6', ink, 1.2),
      cut(box(-38, -65, 20, 18, 1.5), brown),
      line('M-28-65v18M-38-56h20', cream, 1.8),
    ],
  },
  kinko: {
    sash: ink,
    hem: -9,
    over: [flat(dots(2, -8, -49, 9, -49), white)],
    pack: [...rod('M-33-22L4-38', ink, 2.4), ...rod('M-26-34L4-39', brown, 2)],
    held: [
      ...rod('M14-36l18-10', white, 2.6),
      line('M23-43l2 4M27-45l2 4', ink, 1),
      ...rod('M13-41l4 9', gold, 1.6),
    ],
  },
  yoshiyasu: {
    sash: gold,
    over: [
      cut('M-25-59l19 2 3 21h-6zM25-59L6-57 3-36h6z', '#3c3a44'),
      flat(dots(2, -12, -53, 12, -53), gold),
    ],
    held: [cut('M21-39l-3-17q12-3 19 8z', gold), line('M21-39l4-17M21-39l11-14', brown, 0.7)],
  },
  satsuki: {
    sash: straw,
    hem: -10,
    size: 0.86,
    pack: [
      cut(oval(-17, -44, 11, 10), cream),
      flat(dots(1.3, -22, -47, -17, -40, -16, -50, -24, -41), ink),
    ],
    held: [
      line('M20-36l5-22', wood, 1.6),
      ...place(
        [0, 90, 180, 270].flatMap((turn) =>
          place([cut('M0 0v-10q7 2 5 8z', turn % 180 ? white : pink)], 0, 0, 1, turn),
        ),
        26,
        -60,
        1,
        15,
      ),
    ],
  },
  mitsukuni: {
    sash: cream,
    over: [cut('M-7-57l-7 3-2 24h7zM7-57l7 3 2 24H9z', gold)],
    held: [
      ...rod('M24 0L20-58q0-8 7-7', wood, 2),
      cut(disc(28, -52, 2.6) + disc(28.5, -45.5, 4), straw),
    ],
  },
  sasayakko: {
    sash: gold,
    hem: -2,
    tone: white,
    over: [...blossom(-16, -39, 2, pink, white), ...blossom(7, -48, 1.8, white)],
    pack: [
      ...place(
        [
          line('M0-8v50', brown, 1.6),
          cut('M-30 6Q0-24 30 6 0 0-30 6z', pink),
          line('M0-9L-18 3M0-9L-6 2M0-9L6 2M0-9L18 3', rose, 0.8),
        ],
        -27,
        -80,
        0.9,
        -48,
      ),
      cut('M-11-42l-11-3-1 22 9-4z', gold),
    ],
  },
  hirotada: {
    sash: ink,
    over: [cut('M6-57l7 3-3 14-22 8 1-8z', orange), line('M-3-45l4 6M4-51l6 6', gold, 0.9)],
    pack: [cut('M-12-66q-20 8-14 34l14-6z', straw)],
    held: [
      ...staff(-74),
      ...rod(oval(18.5, -81, 5, 7), gold, 1.2),
      line(dots(2.6, 12.5, -74, 25, -75), '#b9831f', 1.2),
    ],
  },
  umegae: {
    sash: cream,
    hem: -4,
    held: [
      ...rod('M-6-37l42-22', brown, 2),
      line('M31-61l3 8M35-63l3 8', ink, 1.6),
      ...place([cut(box(-8, -7, 16, 14, 3), white), line('M-5 0H8', brown, 0.8)], -5, -38, 1, -27),
    ],
  },
  zenemon: {
    sash: straw,
    girth: 15,
    pack: [
      cut(box(-33, -66, 22, 38, 2), wood),
      line('M-33-54h22M-33-41h22', ink, 0.9),
      flat(dots(1.2, -26, -60, -26, -47.5, -26, -34.5), ink),
    ],
    held: [
      cut('M20-34q-9 14 2 15t3-15z', cream),
      line('M19-33h7', red, 1.6),
      flat(disc(22.5, -25, 2.6), gold),
    ],
  },
  jirocho: {
    sash: white,
    hem: -15,
    legs: ink,
    tone: tanned,
    pack: [
      cut('M-6-60q-18 6-26 38l22 3z', white),
      line('M-11-56q-11 12-16 34M-10-48q-8 10-11 27M-10-38q-4 8-5 18', ink, 1.6),
      ...place(
        [cut('M-17 3q2-11 17-11T17 3z', straw), line('M0-8L-8 3M0-8V3M0-8L8 3', wood, 0.7)],
        -22,
        -62,
        1,
        -58,
      ),
    ],
    held: place(die(3), 18, -59, 0.25, 14),
  },
  daigoro: {
    sash: gold,
    hem: -18,
    legs: skin,
    size: 0.8,
    held: [line('M20-39q14-16 12-42', ink, 0.8), ...place(kite, 32, -90, 1.2, 14)],
  },
  nampo: {
    sash: cream,
    girth: 17,
    pack: place(souvenirs.jubako, -42, -66, 0.56),
    held: place(dishes.dango, 10, -66, 0.46),
  },
  gotozaemon: {
    sash: ink,
    hem: -14,
    tone: tanned,
    pack: [
      ...rod('M-22-26v-74M-35-92h22M-35-68h20', wood, 1.6),
      ...place(souvenirs.gofu, -41, -94, 0.32),
      ...place(souvenirs.koma, -40, -68, 0.3),
      cut(box(-31, -46, 20, 20, 2), straw),
      line('M-31-39h20M-31-33h20', wood, 0.9),
    ],
    held: place(souvenirs.uchiwa, 9, -66, 0.48),
  },
  miyataka: {
    sash: straw,
    hem: -3,
    pack: place(amulets.devotion, -33, -42, 0.3),
    held: [...rod('M19-30l5-44q2-6 9-4', wood, 1.4), ...place(amulets.fortune, 21, -79, 0.34)],
  },
  kita: {
    sash: cream,
    hem: -5,
    girth: 12,
    size: 0.9,
    over: [cut('M-7-58l-8 3-4 13 17-3zM7-58l8 3 3 11-17-1z', '#d8cdb8')],
    pack: [
      cut(oval(-19, -46, 12, 12), straw),
      line('M-29-51q10 5 20 0M-30-43q10 5 20 0', wood, 0.9),
      cut('M-31-57l-1-12 5 4h5l5-4v12q-7 5-14 0z', white),
      flat('M-31.4-68l4.4 3.5-4 3z', orange),
      line('M-29-60h2M-22-60h2M-25-58h1', ink, 1),
    ],
    held: rod('M25 0L22-38q-1-6-7-3', brown, 1.8),
  },
};

const plain: Outfit = { sash: cream, hem: -9, held: staff(-62) };

const leg = (x: number, { legs = white }: Outfit): Picture => [
  cut(`M${x - 3}-24h6v19q6 0 6 3h-12z`, legs),
  line(`M${x - 4}-1h14`, brown, 2.2),
];

function trunk(robe: string, { sash, hem = -6, girth = 11 }: Outfit, sitting: boolean): Picture {
  const skirt = sitting
    ? `Q${girth + 15}-31 ${girth + 14}-18H${-girth - 6}q-2-10 6-18`
    : `L${girth + 4} ${hem}Q0 ${hem + 3} ${-girth - 4} ${hem}L${-girth}-36`;
  return [
    cut(`M-6-59H6l6 4Q${girth + 2}-46 ${girth}-36${skirt}Q${-girth - 2}-46-12-55z`, robe),
    line('M-6-58L1-46M6-58L-3-42', white, 2.2),
    cut(box(-girth - 0.5, -41, 2 * girth + 1, 7, 1.5), sash),
  ];
}

const sleeve = (robe: string, tone: string): Picture => [
  cut(disc(-17, -31, 3), tone),
  cut('M-11-56q-9 5-11 22l10 3q2-12 1-25z', robe),
];

const forearm = (robe: string): Picture => [cut('M10-56q7 4 10 14l-2 12q-8-1-7-12z', robe)];
const raisedArm = (robe: string): Picture => [cut('M9-56l14-3 2 7-3 12q-9 0-13-8z', robe)];
const headOf = (picture: Picture) => place(picture, -39, -108, 1.25);

export interface Drawing {
  /** Each swings from the hip as the figure walks. */
  legs: Picture[];
  body: Picture;
  /** Where a seat's shape goes, and how large. */
  crest: string;
  size: number;
}

function draw(head: Head, outfit: Outfit, robe: string, pose: Pose): Drawing {
  const { tone = skin, size = 1, over = [], pack = [], held = [] } = outfit;
  const [hair, face] = [headOf(head.hair), headOf(head.face)];
  if (pose === 'bathe') {
    const shoulders = cut('M-19-42q0-13 13-15v-5H6v5q13 2 13 15z', tone);
    const body = place([...hair, shoulders, ...face, cut(box(20, -50, 17, 9, 2), robe)], 0, 42);
    return { legs: [], body, crest: 'translate(28.5 -3.5) scale(.32)', size: 1 };
  }
  const sitting = pose === 'sit';
  const dressed = [...hair, ...trunk(robe, outfit, sitting), ...sleeve(robe, tone)];
  const body =
    pose === 'walk'
      ? [
          ...pack,
          ...dressed,
          ...forearm(robe),
          ...over,
          ...face,
          ...held,
          cut(disc(20, -39, 3.2), tone),
        ]
      : [...dressed, ...raisedArm(robe), ...over, ...face, cut(disc(26, -56, 3.2), tone)];
  if (sitting)
    return { legs: [], body: place(body, 0, 18), crest: 'translate(2 -8) scale(.55)', size };
  const crest =
    (outfit.hem ?? 0) < -12 ? 'translate(0 -25) scale(.7)' : 'translate(0 -21) scale(.9)';
  return { legs: [leg(-5, outfit), leg(4, outfit)], body, crest, size };
}

/** A traveler, or someone under a hat where the game has none. The raised hand is at 26, -56. */
export const travelerFigure = (id: string | null, robe: string, pose: Pose) =>
  draw(heads[id ?? ''] ?? hattedHead, outfits[id ?? ''] ?? plain, robe, pose);

const ROBES: Record<string, [robe: string, outfit: Outfit]> = {
  shokunin: [green, { ...outfits.zenemon, girth: 11, hem: -14, held: [] }],
  samurai: [
    ink,
    {
      ...outfits.kinko,
      sash: red,
      over: [cut('M-22-44l4-14 9 1-1 14zM22-44l-4-14-9 1 1 14z', red)],
    },
  ],
  kuge: [plum, { sash: ink, hem: -2, girth: 14, tone: white, held: outfits.yoshiyasu.held }],
  miko: [
    white,
    {
      sash: red,
      over: [cut('M-11-38h22l6 35q-17 3-34 0z', red)],
      held: [
        ...rod('M20-30l3-36', wood, 1.2),
        cut('M23-66l7 2-2 5 6 2-2 5 4 4-4 3-6-6 2-4-5-4 2-3z', white),
      ],
    },
  ],
};

const guide: Outfit = {
  ...plain,
  tone: tanned,
  held: [...staff(-84), cut('M20-83h16l-5 6 5 6H20z', red)],
};

/** Someone met on the road, facing the traveler. */
export function strangerFigure(id: string): Picture {
  const [robe, outfit] = ROBES[id] ?? [teal, guide];
  const { legs, body } = draw(strangerHeads[id] ?? strangerHeads.guide, outfit, robe, 'walk');
  return mirror([...legs.flat(), ...body]);
}

/** Whoever keeps a place, kneeling. */
export const host = (id: string, robe: string): Picture =>
  mirror(draw(strangerHeads[id], { sash: cream }, robe, 'sit').body);
