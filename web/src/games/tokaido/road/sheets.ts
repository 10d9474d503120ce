// The scale and proportions at which the road fills a box of so many pixels.
import { clamp } from '../../../ui/layout';
import { SEASON_WIDTH } from '../art/seasons';
import { BELOW_ROAD, type Sheet } from './layout';

export interface Printing extends Omit<Sheet, 'backwards'> {
  scale: number;
}

export const FULL_SKY = 112;

const LEGS = 4;
const FOOT = 10;
const LOW_SKY = 76;
const SMALLEST_SCALE = 0.58;
const PHONE = { width: 390, sky: 62, leg: 18 };

const heightWith = (sky: number) => LEGS * (sky + BELOW_ROAD) + FOOT;

/** A small box gives up sky and the gaps between spaces before the spaces themselves shrink much. */
export function wholeRoad(width: number, height: number): Printing {
  const scale = Math.max(
    SMALLEST_SCALE,
    Math.min(width / SEASON_WIDTH, height / heightWith(FULL_SKY)),
    Math.min(width / 860, height / heightWith(LOW_SKY), 0.86),
  );
  const sky = clamp(LOW_SKY, (height / scale - FOOT) / LEGS - BELOW_ROAD, FULL_SKY);
  const size = { width: width / scale, height: height / scale };
  return { ...size, scale, sky, perRow: 17, foot: FOOT, bend: 42 };
}

/** One leg is folded into as many rows as its width calls for and its height allows. */
export function oneLeg(width: number, height: number): Printing {
  const pitch = PHONE.sky + BELOW_ROAD;
  const wanted = Math.ceil((PHONE.leg * 62) / Math.max(width, PHONE.width));
  const rows = clamp(width < 700 ? 2 : 1, Math.floor(height / (pitch - 6)), wanted);
  const widest = (width * rows) / (PHONE.leg * 46);
  const scale = clamp(0.75, Math.min(width / PHONE.width, height / rows / pitch, widest), 1.25);
  const sky = clamp(PHONE.sky, height / scale / rows - BELOW_ROAD, FULL_SKY);
  const size = { width: width / scale, height: height / scale };
  return { ...size, scale, sky, perRow: PHONE.leg / rows, foot: 0, bend: 20 };
}
