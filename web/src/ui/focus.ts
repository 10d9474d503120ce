// Keeps a keyboard player on the board while its controls come and go.
import { isDrawn } from './layout';
import { centre } from './motion';
import { holdKeys } from './press';

const CONTROLS = ':is([data-action], [data-pick]):not(:disabled, [aria-disabled="true"])';
const TARGETS = `[data-target], ${CONTROLS}`;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let byKeyboard = false;
let queued = false;
/** Whether the focus went to something only to read about it. */
let reading = false;

addEventListener('pointerdown', () => (byKeyboard = false), true);
addEventListener('keydown', onKey, true);
addEventListener('focusin', ({ target }) => (reading = !matches(target, CONTROLS)));

export function usingKeyboard(): boolean {
  return byKeyboard;
}

function matches(target: EventTarget | null, selector: string): target is HTMLElement {
  return target instanceof Element && target.matches(selector);
}

function reachable(selector: string): HTMLElement[] {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (control) => isDrawn(control) && !control.closest('[inert]'),
  );
}

/** If the focused control has gone, moves focus to one marked `data-first`, or else the first. */
export function keepFocus(): void {
  if (!byKeyboard || queued) return;
  queued = true;
  setTimeout(() => {
    queued = false;
    const focused = document.activeElement;
    const spent = !reading && matches(focused, `[data-target]:not(${CONTROLS})`);
    if (!byKeyboard || !(spent || matches(focused, 'body, :disabled'))) return;
    const choices = reachable(CONTROLS);
    const next = choices.find((control) => 'first' in control.dataset) ?? choices[0];
    if (!next) return;
    next.focus();
    holdKeys();
  });
}

/** The arrows go from choice to choice, and with Shift through all that can explain itself. */
function onKey(event: KeyboardEvent): void {
  byKeyboard = true;
  const direction = ARROWS[event.key];
  const from = event.target;
  if (!direction || event.altKey) return;
  if (!matches(from, event.shiftKey ? `${TARGETS}, body, main > .board` : TARGETS)) return;
  event.preventDefault();
  const next = event.shiftKey ? along(from, direction) : nearest(from, direction, CONTROLS);
  if (next && !next.hasAttribute('tabindex') && !next.matches('button')) next.tabIndex = -1;
  next?.focus();
}

/** Left and right keep to the page's order, so that nothing is out of reach. */
function along(from: HTMLElement, [dx, dy]: [number, number]): HTMLElement | undefined {
  const targets = reachable(TARGETS);
  const index = targets.indexOf(from);
  if (index < 0) return targets[0];
  return dx ? targets.at((index + dx) % targets.length) : nearest(from, [dx, dy], TARGETS);
}

function nearest(
  from: Element,
  [dx, dy]: [number, number],
  among: string,
): HTMLElement | undefined {
  const origin = centre(from);
  return reachable(among)
    .map((control) => {
      const { x, y } = centre(control);
      const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
      const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
      return { control, ahead, cost: ahead + 3 * aside };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}
