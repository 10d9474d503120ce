// What the pictures of places are built from. Each is 560 by 160.
import { box, cut, flat, ink, line, oval, repeat, wash, white, type Picture } from './brush';
import type { Pose } from './figures';
import { leafyTree } from './motifs';

export interface Setting {
  back: Picture;
  /** Where the traveler's feet are. */
  x: number;
  y: number;
  pose: Pose;
  /** In front of the traveler. */
  front?: Picture;
  /** The one thing that moves: it swings about this point, or rises or falls from it. */
  moving?: { picture: Picture; x: number; y: number; how: 'swing' | 'rise' | 'fall' };
}

export const cherry = leafyTree('#eea3b3', '#f9d0d6', white);
export const maple = leafyTree('#cf5636', '#ea8d45', '#f6cf6a');

/** A print's sky: a band of colour at the top, wiped away downwards. */
export const heavens = (top: string, low: string): Picture => [
  flat(box(0, 0, 560, 160), low),
  wash(box(0, 0, 560, 84), top),
];
export const hills = (color: string, foot = '#fbf0da'): Picture => [
  wash('M0 84q50-38 110-14t110-2q60-34 130-4t110 0 100-10v76H0z', color, foot),
];
export const ground = (top: string, low: string): Picture => [
  wash('M0 118q120-10 260-2t300-4v48H0z', top, low),
];
export const lane: Picture = [
  {
    ...flat('M-2 134q150-8 290-2t274-6v22q-130 10-274 6T-2 158z', '#f3e2b8'),
    stroke: '#a98a5c',
    width: 0.8,
  },
];
export const eaves = (x: number, y: number, width: number, color: string): Picture => [
  cut(`M${x - 12} ${y}q14-4 20-20h${width - 16}q6 16 20 20l-3 4H${x - 9}z`, color),
  line(
    repeat(Math.floor(width / 9) - 1, (i) => `M${x + 11 + i * 9} ${y - 17}v17`),
    '#ffffff40',
    1,
  ),
];
export const lantern = (color: string): Picture => [
  line('M0 0v8', ink, 1),
  cut(oval(0, 20, 9, 12), color),
  line('M-8 15h16M-9 20h18M-8 25h16', '#00000030', 0.8),
  cut(box(-4.5, 6.5, 9, 3) + box(-4.5, 30.5, 9, 3), ink),
];
export const rocks = (...at: number[]) =>
  repeat(at.length / 3, (i) => {
    const [x, y, r] = at.slice(3 * i);
    return `M${x - r} ${y}q0 ${-r * 0.7} ${r * 0.7} ${-r * 0.8}q${r} ${-r * 0.2} ${r * 1.3} ${r * 0.8}q${-r} ${r * 0.25} ${-2 * r} 0z`;
  });
