// How the table is arranged in the box that the shell gives it. Lengths are in pixels, before zoom.
import { clamp } from '../../ui/layout';

export interface Fit {
  /** The mats stand beside the road or below it. A small box shows one leg and one mat. */
  plan: 'beside' | 'below' | 'leg';
  /** A large screen shows the same table, enlarged. */
  zoom: number;
  width: number;
  height: number;
  /** Cards and honours are drawn smaller. */
  low: boolean;
  matWidth: number;
  matHeight: number;
}

export const MAT_GAP = 5;

const FULL = { width: 1440, height: 852 };
const LOWEST_MAT = 88;
const ROAD_ABOVE_MATS = 580;

export function fit(boxWidth: number, boxHeight: number, seats: number): Fit {
  const zoom = Math.max(1, Math.min(boxWidth / FULL.width, boxHeight / FULL.height));
  const [width, height] = [boxWidth / zoom, boxHeight / zoom];
  const share = (room: number, count: number) => (room - MAT_GAP * (count + 1)) / count;
  const box = { zoom, width, height, low: height < (width < 700 ? 600 : 700) };
  if (width >= 900 && width > height && share(height, seats) >= LOWEST_MAT && height >= 430) {
    const matWidth = clamp(320, width * 0.28, 380);
    return { ...box, plan: 'beside', matWidth, matHeight: share(height, seats) };
  }
  const below = share(height - ROAD_ABOVE_MATS, Math.ceil(seats / 2));
  if (width >= 700 && below >= LOWEST_MAT)
    return { ...box, plan: 'below', matWidth: share(width, 2), matHeight: Math.min(below, 200) };
  return { ...box, plan: 'leg', matWidth: width, matHeight: 128 };
}
