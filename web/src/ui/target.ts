// `{@attach target(() => options)}` makes any SVG or HTML element something to point at. It is live
// (it glows and can be chosen) when it has `run` and is not barred; otherwise it explains itself.
import type { ActionReturn } from 'svelte/action';
import { fromAction, type Attachment } from 'svelte/attachments';
import { keepFocus, usingKeyboard } from './focus';
import { tooltip } from './tooltip.svelte';

export interface TargetOptions {
  /** The accessible name, and the tooltip's title. */
  label: string;
  /** Cost and gain, one line each. */
  detail?: string | string[] | null;
  /** What choosing it does. Leave it out when it cannot be chosen now. */
  run?: (() => void) | null | false;
  /** The action that `run` takes; becomes `data-action` while live. */
  action?: string | null;
  /** Names an earlier click of a longer choice; becomes `data-pick` while live. */
  pick?: string | null;
  /** Why it cannot be chosen. */
  barred?: string | null;
  /** Acts on the first tap. The default for a pick, which commits to nothing. */
  instant?: boolean;
  /** For a toggle: whether it is chosen. */
  selected?: boolean;
  /** No glow, for a control that already looks like one. */
  plain?: boolean;
  /** No tooltip, for a control that says everything on its face. */
  silent?: boolean;
  /** It holds other targets, so it is a group rather than a picture. */
  group?: boolean;
  /** Takes the keyboard's focus before other targets when a turn starts. */
  first?: boolean;
  /** Tab stops at it even when it cannot be chosen. */
  stop?: boolean;
}

let shownFor: Element | null = null;
let armed: Element | null = null;

function dismiss(): void {
  shownFor = armed = null;
  tooltip.hide();
}

function innermost(event: Event): Element | null {
  return event.target instanceof Element ? event.target.closest('[data-target]') : null;
}

function onPointerDown(event: PointerEvent): void {
  const onTooltip = event.target instanceof Element && event.target.closest('[role="tooltip"]');
  if (!onTooltip && innermost(event) !== shownFor) dismiss();
}

addEventListener('pointerdown', onPointerDown, true);
addEventListener('keydown', (event) => event.key === 'Escape' && dismiss(), true);

/** A full stop makes a screen reader pause between lines. */
function spoken(lines: (string | null | undefined)[]): string {
  return lines
    .filter(Boolean)
    .join('\n')
    .replace(/([.!?…])?\n/g, (_, stop = '.') => `${stop} `);
}

type Host = HTMLElement | SVGElement;

/** The options are a function so that a change updates the target, and does not rebuild it. */
export function target(options: () => TargetOptions): Attachment<Host> {
  return fromAction(bind, options);
}

function bind(node: Host, initial: TargetOptions): ActionReturn<TargetOptions> {
  let options = initial;
  /** Whether it was last reached by a finger. */
  let touched = false;
  const native = node instanceof HTMLButtonElement;
  const isLive = () => Boolean(options.run) && !options.barred;
  const lines = () => [options.detail ?? []].flat().filter(Boolean);

  function set(name: string, value: string | false | null | undefined): void {
    if (typeof value !== 'string') node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }

  function mark(): void {
    const live = isLive();
    const button = live || native || Boolean(options.barred && !options.group);
    set('data-target', live ? (options.plain ? 'plain' : 'live') : options.barred ? 'barred' : '');
    set('role', !native && (button ? 'button' : options.group ? 'group' : 'img'));
    set(
      'tabindex',
      live || options.stop ? '0' : (button || node === document.activeElement) && '-1',
    );
    set('aria-label', options.label);
    set('aria-description', spoken([...lines(), options.barred]) || null);
    set('aria-disabled', button && !live && 'true');
    set('aria-pressed', button && options.selected !== undefined && String(options.selected));
    set('data-action', live && options.action);
    set('data-pick', live && !options.action && options.pick);
    set('data-first', live && options.first && '');
    keepFocus();
  }

  function show(): void {
    if (options.silent && !options.barred) return dismiss();
    if (armed !== node) armed = null;
    shownFor = node;
    tooltip.show({
      anchor: node,
      title: options.label,
      lines: lines(),
      barred: options.barred ?? null,
      touched,
      confirm: armed === node && isLive() ? choose : null,
      dismiss,
    });
  }

  function hide(): void {
    if (shownFor === node) dismiss();
  }

  function choose(): void {
    if (!isLive()) return show();
    dismiss();
    if (options.run) options.run();
    keepFocus();
  }

  const listeners = new AbortController();
  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void {
    const own = (event: Event) => {
      if (innermost(event) === node) handle(event as HTMLElementEventMap[Name]);
    };
    node.addEventListener(name, own, { signal: listeners.signal });
  }

  on('pointerover', (event) => (touched = event.pointerType === 'touch') || show());
  on('pointerleave', (event) => event.pointerType === 'touch' || hide());
  on('pointerdown', (event) => (touched = event.pointerType === 'touch'));
  on('focus', () => {
    if (!usingKeyboard()) return;
    touched = false;
    show();
  });
  // Removing a focused element blurs it in the middle of a render, when state may not change.
  on('blur', () => usingKeyboard() && queueMicrotask(hide));
  on('click', (event) => {
    const instant = options.instant ?? (options.silent || !options.action);
    const firstTap = touched && event.detail > 0 && isLive() && !instant && armed !== node;
    if (!firstTap) return choose();
    armed = node;
    show();
  });
  on('keydown', (event) => {
    if (event.target !== node || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    choose();
  });

  mark();
  return {
    update(next) {
      options = next;
      mark();
      if (shownFor === node) queueMicrotask(() => shownFor === node && show());
    },
    destroy() {
      listeners.abort();
      queueMicrotask(hide);
      keepFocus();
    },
  };
}
