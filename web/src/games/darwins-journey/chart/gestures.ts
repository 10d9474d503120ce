// Dragging, pinching, the wheel and the keys, turned into moves of the camera.
import { on } from 'svelte/events';
import type { Point } from '../art/engraving';
import type { Camera } from './camera.svelte';

/** A press that strays less than this is a tap. */
const SLOP = 8;
const KEY_STEP = 60;
export const ZOOM_STEP = 1.4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [KEY_STEP, 0],
  ArrowRight: [-KEY_STEP, 0],
  ArrowUp: [0, KEY_STEP],
  ArrowDown: [0, -KEY_STEP],
};
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, 0: 0 };

/** Returns the way to stop listening. */
export function listen(port: HTMLElement, camera: Camera): () => void {
  const fingers = new Map<number, Point>();
  let dragging = false;

  /** From the middle of the port, in its own pixels, which a big screen enlarges. */
  function position({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = port.getBoundingClientRect();
    const scale = width / port.offsetWidth;
    return [(clientX - x - width / 2) / scale, (clientY - y - height / 2) / scale];
  }

  function grip(): { middle: Point; spread: number } {
    const [a, b = a] = fingers.values();
    const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  }

  function press(event: PointerEvent): void {
    if (event.button) return;
    if (event.isPrimary) fingers.clear();
    dragging = fingers.size > 0;
    fingers.set(event.pointerId, position(event));
  }

  function move(event: PointerEvent): void {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const now = position(event);
    dragging ||= Math.hypot(now[0] - last[0], now[1] - last[1]) > SLOP;
    if (!dragging) return;
    // The click that ends a drag then goes to the port, and not to a space under the pointer.
    port.setPointerCapture(event.pointerId);
    const before = grip();
    fingers.set(event.pointerId, now);
    const { middle, spread } = grip();
    const shift: Point = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
    camera.steer(shift, before.spread && spread ? spread / before.spread : 1, middle);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (Math.abs(across) > Math.abs(down)) return camera.steer([-across, 0]);
    // A touchpad's pinch comes as small turns of the wheel with Ctrl held.
    const turn = Math.max(-0.3, Math.min(down * (event.ctrlKey ? 0.01 : 0.002), 0.3));
    camera.steer([0, 0], Math.exp(-turn), position(event));
  }

  function key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ZOOMS) camera.zoomBy(ZOOMS[event.key]);
    // On a space, the arrows go from one target to the next.
    else if (event.key in ARROWS && event.target === port) camera.steer(ARROWS[event.key]);
    else return;
    event.preventDefault();
  }

  const release = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  const resizes = new ResizeObserver(() => camera.resized());
  resizes.observe(port);
  const stops = [
    on(port, 'pointerdown', press),
    on(port, 'pointermove', move),
    on(window, 'pointerup', release),
    on(window, 'pointercancel', release),
    on(port, 'click', (event) => dragging && event.detail && event.stopPropagation(), {
      capture: true,
    }),
    on(port, 'wheel', wheel, { passive: false }),
    on(port, 'keydown', key),
    on(port, 'scroll', () => camera.scrolled()),
    () => resizes.disconnect(),
    () => camera.stop(),
  ];
  return () => stops.forEach((stop) => stop());
}
