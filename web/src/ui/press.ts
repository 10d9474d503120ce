// Keeps a press that was meant for one control from acting on another that has taken its place.
// After each press, what lies under it is watched. When that changes, presses there are ignored
// until they have stopped for a moment. A press anywhere else, or after Tab, is a new decision.

const SECOND_PRESS_MS = 400;
/** Long enough for a slow server's answer. Someone who is still pressing renews it. */
const WATCH_MS = 3000;
/** How often a page that is at rest is looked at. Asking for every frame would keep it drawing. */
const REST_MS = 50;
const EVERY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };
/** How far from a press, in pixels, the same finger may come down again. */
const REACH = 28;
const CONTROL = 'button, a, input, select, label, summary, dialog, [data-target]';
const TYPED_IN = 'textarea, input:not([type="checkbox"], [type="radio"])';

interface Point {
  x: number;
  y: number;
}

interface Sighting {
  control: Element | null;
  meaning: string;
}

interface Watch {
  /** Null for a key, which presses whatever has the focus. */
  point: Point | null;
  seen: Sighting;
  since: number;
  guardedUntil: number;
}

let watch: Watch | null = null;
let heldUntil = 0;
let pressedAt = -Infinity;
/** Whether the press that is under way is being ignored, down to its click. */
let ignoring = false;
let frame = 0;
let timer = 0;
const changes = new MutationObserver(lookNextFrame);

// It keeps the new control from lighting up under the pointer as if it could be pressed.
const shield = Object.assign(document.createElement('div'), { popover: 'manual' });
shield.className = 'press-shield';

/** For something that has just covered the page or taken the focus. It holds every press. */
export function holdPresses(): void {
  heldUntil = performance.now() + SECOND_PRESS_MS;
  follow();
}

/** Whether what appears now is the answer to a press, and so comes as no surprise. */
export function justPressed(): boolean {
  return performance.now() < pressedAt + SECOND_PRESS_MS;
}

/** For a focus that the page has moved by itself. */
export function holdKeys(): void {
  begin(null, true);
}

function look(point: Point | null): Sighting {
  const top = point
    ? document.elementsFromPoint(point.x, point.y).find((element) => element !== shield)
    : document.activeElement;
  const control = top?.closest(CONTROL) ?? null;
  if (!control || control.matches('dialog')) return { control, meaning: '' };
  // The same action a step later is another move, and may be another player's.
  const action = control.getAttribute('data-action');
  const step = control.closest('[data-step]')?.getAttribute('data-step');
  const name = control.getAttribute('data-pick') ?? control.getAttribute('aria-label');
  return { control, meaning: action ? `${step} ${action}` : (name ?? control.textContent) };
}

function begin(point: Point | null, guarded: boolean): void {
  const since = performance.now();
  watch = { point, seen: look(point), since, guardedUntil: guarded ? since + SECOND_PRESS_MS : 0 };
  follow();
}

function end(): void {
  watch = null;
  follow();
}

function follow(): void {
  const now = performance.now();
  if (watch && now > Math.max(watch.since + WATCH_MS, watch.guardedUntil)) watch = null;
  if (watch) {
    const seen = look(watch.point);
    const changed = seen.control !== watch.seen.control || seen.meaning !== watch.seen.meaning;
    if (changed) Object.assign(watch, { seen, guardedUntil: now + SECOND_PRESS_MS });
  }
  const held = now < heldUntil;
  const guarded = now < (watch?.guardedUntil ?? 0);
  placeShield(held ? 'everywhere' : (guarded && watch?.point) || null);
  document.documentElement.toggleAttribute('data-guarding', held || guarded);
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  changes.disconnect();
  if (!watch && !held) return;
  changes.observe(document.documentElement, EVERY_CHANGE);
  const left = [heldUntil, watch?.guardedUntil ?? 0].map((end) => end - now).filter((ms) => ms > 0);
  timer = setTimeout(follow, Math.ceil(Math.min(REST_MS, ...left)));
  if (document.getAnimations().some(({ playState }) => playState === 'running')) lookNextFrame();
}

function lookNextFrame(): void {
  cancelAnimationFrame(frame);
  if (watch || performance.now() < heldUntil) frame = requestAnimationFrame(follow);
}

function placeShield(at: Point | 'everywhere' | null): void {
  // Presses are ignored without it too, where a browser has no popovers.
  if (!at || !shield.showPopover) return shield.remove();
  // Outside a modal dialog it would be inert.
  const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (shield.parentNode !== parent || !shield.matches(':popover-open')) {
    parent.append(shield);
    shield.showPopover();
  }
  shield.style.clipPath = at === 'everywhere' ? '' : `circle(${REACH}px at ${at.x}px ${at.y}px)`;
}

function isNear(one: Point | null, other: Point | null): boolean {
  return one && other ? Math.hypot(one.x - other.x, one.y - other.y) <= REACH : one === other;
}

function press(event: Event, point: Point | null): void {
  follow();
  pressedAt = performance.now();
  const guarded = watch !== null && pressedAt < watch.guardedUntil && isNear(watch.point, point);
  ignoring = guarded || pressedAt < heldUntil;
  begin(point, ignoring);
  ignore(event);
}

function ignore(event: Event): void {
  if (ignoring) cancel(event);
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function on<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  addEventListener(name, handle, { capture: true, passive: name === 'wheel' });
}

on('pointerdown', (event) => event.isPrimary && press(event, { x: event.x, y: event.y }));
on('mousedown', ignore);
// A screen reader's click has no press before it.
on('click', (event) => event.detail > 0 && ignore(event));
on('pointermove', (event) => watch?.point && !isNear(watch.point, event) && end());
on('pointercancel', end);
on('wheel', end);
for (const name of ['focusin', 'focusout', 'scroll', 'resize'] as const) on(name, lookNextFrame);
on('keydown', (event) => {
  const typing = event.target instanceof Element && event.target.matches(TYPED_IN);
  if (event.key !== 'Enter' && (event.key !== ' ' || typing)) {
    ignoring = false;
    end();
  } else if (!event.repeat) press(event, null);
  // A key that is held down is one press.
  else if (look(null).control) cancel(event);
});
on('keyup', (event) => event.key === ' ' && ignore(event));
