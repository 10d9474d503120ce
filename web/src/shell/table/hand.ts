// Where the guide's hand lies: with its fingertip on a thing's edge, and over nothing that matters.

export interface Pose {
  x: number;
  y: number;
  /** Degrees clockwise from pointing up. */
  angle: number;
}

/** Best first. */
const ANGLES = [0, -45, 45, -90, 90, -135, 135, 180];
/** Circles that hold the hand all through its tap: across, back from the fingertip, and radius. */
const OUTLINE = [
  [0, 6, 6],
  [0, 17, 7],
  [8, 36, 23],
  [8, 48, 24],
];

function poseAt(thing: DOMRect, angle: number): Pose {
  const turn = (angle * Math.PI) / 180;
  return {
    x: thing.left + (thing.width / 2) * (1 - Math.sin(turn)),
    y: thing.top + (thing.height / 2) * (1 + Math.cos(turn)),
    angle,
  };
}

function isClear({ x, y, angle }: Pose, obstacles: DOMRect[]): boolean {
  const frame = new DOMMatrix().translate(x, y).rotate(angle);
  return OUTLINE.every(([across, back, radius]) => {
    const { x, y } = frame.transformPoint({ x: across, y: back });
    const distance = ({ left, top, right, bottom }: DOMRect) =>
      Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const margin = Math.min(x, y, innerWidth - x, innerHeight - y);
    return margin >= radius / 2 && obstacles.every((obstacle) => distance(obstacle) >= radius);
  });
}

/** The hand keeps its `last` angle while that will do. With no room at all, there is no pose. */
export function poseFor(thing: DOMRect, obstacles: DOMRect[], last?: Pose): Pose | undefined {
  return [...(last ? [last.angle] : []), ...ANGLES]
    .map((angle) => poseAt(thing, angle))
    .find((pose) => isClear(pose, obstacles));
}
