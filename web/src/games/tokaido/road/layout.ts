// Lays any road out as rows that turn back on themselves. Lengths are in the map's own units.

export interface Point {
  x: number;
  y: number;
}

export interface Stop extends Point {
  space: number;
  /** The room it has along the road. */
  width: number;
  /** 1 where pawns walk to the right, -1 where they walk to the left. */
  heading: number;
  /** Its place in `Layout.track`. */
  step: number;
}

export interface Row {
  leg: number;
  /** Which of its leg's rows this is. */
  fold: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  rows: Row[];
  stops: Map<number, Stop>;
  /** The middle of the road, as points a few units apart. */
  track: Point[];
}

export interface Sheet {
  width: number;
  /** Rows spread out to fill this height, if it is more than they need. */
  height: number;
  /** A row holds this many spaces, an inn counting as two. */
  perRow: number;
  /** The room for scenery above a row. */
  sky: number;
  /** The room under the last row, for names that hang low. */
  foot: number;
  /** How far a bend reaches beyond its rows. */
  bend: number;
  /** Whether pawns walk from the last space to the first. */
  backwards: boolean;
}

export const BELOW_ROAD = 76;

const INN_WEIGHT = 2;
const YARD = 116;
const STRIDE = 6;

/** The spaces of each leg, with the inns at both its ends. */
export function legsOf(inns: boolean[]): number[][] {
  const ends = inns.flatMap((inn, space) => (inn ? [space] : []));
  return ends
    .slice(1)
    .map((end, leg) => Array.from({ length: end - ends[leg] + 1 }, (_, i) => ends[leg] + i));
}

function fold(spaces: number[], weigh: (space: number) => number, perRow: number): number[][] {
  const total = spaces.reduce((sum, space) => sum + weigh(space), 0);
  const rows: number[][] = Array.from({ length: Math.ceil(total / perRow) }, () => []);
  spaces.forEach((space, at) =>
    rows[Math.floor(((at + 0.5) / spaces.length) * rows.length)].push(space),
  );
  return rows;
}

/** Lays out the legs numbered in `shown`, which follow one another. */
export function layOut(inns: boolean[], shown: number[], sheet: Sheet): Layout {
  const legs = legsOf(inns);
  const weigh = (space: number) => (inns[space] ? INN_WEIGHT : 1);
  const folded = shown.flatMap((leg, index) =>
    fold(legs[leg].slice(index ? 1 : 0), weigh, sheet.perRow).map((spaces, fold) => ({
      leg,
      fold,
      spaces,
    })),
  );
  const pitch = Math.max(sheet.sky + BELOW_ROAD, (sheet.height - sheet.foot) / folded.length);
  const edge = sheet.bend + 16;
  const layout: Layout = {
    width: sheet.width,
    height: pitch * folded.length + sheet.foot,
    rows: [],
    stops: new Map(),
    track: [],
  };

  folded.forEach(({ leg, fold, spaces }, index) => {
    const y = pitch * (index + 1) - BELOW_ROAD - (pitch - sheet.sky - BELOW_ROAD) / 2;
    const heading = index % 2 ? -1 : 1;
    const across = (distance: number) => (heading > 0 ? distance : sheet.width - distance);
    const span = sheet.width - 2 * edge;
    const pointAt = (distance: number): Point => {
      const share = Math.min(1, Math.max(0, (distance - edge) / span));
      const waves = Math.max(1, Math.round(span / 380));
      const swell = Math.sin(share * Math.PI * 2 * waves) * Math.sqrt(Math.sin(share * Math.PI));
      return { x: across(distance), y: y + swell * Math.min(8, span / 90) };
    };
    const last = index === folded.length - 1;
    const [from, to] = [index ? edge : 0, last ? sheet.width : sheet.width - edge];
    const firstStep = layout.track.length;
    for (let distance = from; distance < to + STRIDE / 2; distance += STRIDE)
      layout.track.push(pointAt(distance));

    const [start, end] = [index ? edge - 8 : 8, sheet.width - (last ? 8 : edge - 16)];
    const unit = (end - start) / spaces.reduce((sum, space) => sum + weigh(space), 0);
    let reached = start;
    for (const space of spaces) {
      const width = unit * weigh(space);
      const middle = reached + width / 2;
      const step = firstStep + Math.round((middle - from) / STRIDE);
      layout.stops.set(space, {
        ...pointAt(middle),
        space,
        width,
        heading: sheet.backwards ? -heading : heading,
        step,
      });
      reached += width;
    }

    for (let turn = 1; !last && turn < 24; turn++) {
      const angle = (turn / 24) * Math.PI;
      layout.track.push({
        x: across(to + sheet.bend * Math.sin(angle) ** 0.8),
        y: y + (pitch / 2) * (1 - Math.cos(angle)),
      });
    }
    layout.rows.push({ leg, fold, y });
  });
  return layout;
}

/** How much an inn shrinks to fit its place. */
export const innScale = (stop: Stop) => Math.min(1, (stop.width + 6) / YARD);

/** Where a pawn stands: on the road, on the path beside it, or in an inn's yard in order of arrival. */
export function standingPoint(stop: Stop, slot: number, inn: boolean, places: number): Point {
  if (inn)
    return {
      x:
        stop.x +
        (slot - (places - 1) / 2) *
          (places > 4 ? 22 : places > 3 ? 27 : 34) *
          innScale(stop) *
          stop.heading,
      y: stop.y + 48,
    };
  return slot ? { x: stop.x - 24 * stop.heading, y: stop.y - 14 } : { x: stop.x, y: stop.y };
}

/** The points of the road between two stops, in the order walked. */
export function walk(layout: Layout, from: Stop, to: Stop): Point[] {
  const points = layout.track.slice(
    Math.min(from.step, to.step) + 3,
    Math.max(from.step, to.step) - 2,
  );
  return from.step < to.step ? points : points.reverse();
}
