/** In the order of CSS's `clamp`. */
export const clamp = (least: number, wanted: number, most: number) =>
  Math.max(least, Math.min(wanted, most));

/** False for what is in a closed section, or otherwise has no box. */
export const isDrawn = (element: Element) => element.getClientRects().length > 0;
