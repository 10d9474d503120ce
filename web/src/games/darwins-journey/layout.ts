/** The desk with one player's board, in pixels before any scaling. */
export const DESK = { width: 1440, height: 852 };
/** In less width than this, the desk's parts are stacked. The container queries repeat it. */
export const STACKED_BELOW = 1040;
/** A short window shrinks the desk to fit, unless that takes more than this. */
const SMALLEST_FIT = 0.9;

export function zoomFor(width: number, height: number): number {
  if (width < STACKED_BELOW) return 1;
  const fit = height / DESK.height;
  return Math.min(width / DESK.width, fit < SMALLEST_FIT ? 1 : fit);
}
