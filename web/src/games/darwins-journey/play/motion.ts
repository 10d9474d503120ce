// Sends pieces and points across the table after a move. Places are named by `data-at`.
import { isDrawn } from '../../../ui/layout';
import { centre, duration, flyPoints } from '../../../ui/motion';
import { named } from '../layout/places';
import { lookOf, ownersOf } from '../owners';
import type { Frame, GameEvent, Source } from '../types';

const SVG = 'http://www.w3.org/2000/svg';
const GAINS: Record<string, string> = {
  vp: '#8f2320',
  coins: '#8a6208',
  knowledge: '#6b3a96',
  evolution: '#1f6560',
};

/** The place if it is in sight, or else the tab that it is behind. */
function place(name: string): Element | null {
  const all = named(name);
  const drawn = all.find(isDrawn);
  const section = (drawn ?? all[0])?.closest<HTMLElement>('[data-section]');
  if (!drawn) return document.querySelector(`[data-tab="${section?.dataset.section}"]`);
  if (!section) return drawn;
  const { x, y } = centre(drawn);
  const { left, right, top, bottom } = section.getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom ? drawn : null;
}

function fly(symbol: string, from: Element | null, to: Element | null, color = ''): void {
  if (!from || !to || !duration(1)) return;
  const piece = document.createElementNS(SVG, 'svg');
  piece.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#dj-${symbol}`);
  piece.classList.add('dj-flying');
  piece.ariaHidden = 'true';
  piece.style.color = color;
  document.body.append(piece);
  const frames = [from, to].map(centre).map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  const flight = piece.animate(frames, { duration: 420, easing: 'ease-in-out' });
  flight.onfinish = flight.oncancel = () => piece.remove();
}

/** A piece that is already drawn where it lands waits for its flight. */
function arriving(piece: Element | null): Element | null {
  if (!piece?.matches('[data-tab]')) piece?.animate({ opacity: [0, 0] }, duration(400));
  return piece;
}

function origin({ kind, id }: Source, { view }: Frame): Element | null {
  const names: Partial<Record<Source['kind'], string>> = {
    spot: `spot:${id}`,
    lens: `spot:${id}`,
    special: `spot:${Object.keys(view.spots).find((spot) => view.spots[spot].tile === id)}`,
    space: `space:${id}`,
    ribbon: `space:${id}`,
    camp: `camp:${id}`,
    museum: `cell:${id}`,
    bonus_card: `alfred:bonus-${id}`,
    correspondence: `envelope:${view.envelopes.findIndex(({ tile }) => tile === id) + 1}`,
  };
  return place(names[kind] ?? '') ?? document.querySelector('[data-at="tray"]');
}

function show(event: GameEvent, frame: Frame): void {
  if (!('seat' in event)) return;
  const { seat } = event;
  const { color } = lookOf(seat, frame.board);
  const ledger = place(`ledger:${seat}`);
  // A rival's board may be out of sight, so their pieces come and go by the ledger.
  const own = (name: string) =>
    (seat === frame.seat ? place(name) : named(name).find(isDrawn)) ?? ledger;
  switch (event.kind) {
    case 'placed':
      return fly(
        'worker',
        own(`home:${seat}-${event.worker}`),
        arriving(place(`placed:${seat}-${event.worker}`)),
        color,
      );
    case 'seal_taken': {
      const slot = `learnt:${seat}-${event.worker}-${ownersOf(frame.view)[seat].workers[event.worker - 1].seals.length}`;
      arriving(place(slot));
      return fly(
        `seal-${event.seal}`,
        place(event.scroll ? `scroll:${event.scroll}` : 'plate'),
        own(slot),
      );
    }
    case 'stamp_sent':
      return fly('stamp', own(`stack:${event.stack}`), place(`envelope:${event.envelope}`), color);
    case 'tent_pitched':
      return fly('tent', own(`tents:${seat}`), place(`camp:${event.space}`), color);
    case 'unlocked':
      return fly('lens', ledger, place(`spot:${event.spot}`), color);
    case 'researched': {
      const space = Object.keys(frame.view.specimens).find(
        (id) => frame.view.specimens[id] === event.specimen,
      );
      const moved = frame.events.some(({ kind }) => kind === 'moved');
      return fly(
        event.specimen,
        place(moved ? `space:${space}` : `cell:${event.specimen}`),
        own(`noted:${seat}-${event.specimen}`),
      );
    }
    case 'delivered':
      return fly(
        event.specimen,
        own(`noted:${seat}-${event.specimen}`),
        place(`cell:${event.specimen}`),
      );
    case 'objective_taken':
      return fly('objective', place('display'), own(`held:${event.objective}`));
    case 'goal_scored':
      return flyPoints(place(`goal:${event.round}`), ledger, `+${event.total}`, GAINS.vp);
    case 'gained': {
      const { kind, amount } = event.effect;
      if (!(kind in GAINS) || !amount) return;
      return flyPoints(
        origin(event.source, frame),
        kind === 'evolution' ? place(`evolution:${seat}`) : ledger,
        `+${amount}`,
        GAINS[kind],
      );
    }
  }
}

export function animate(frame: Frame): void {
  for (const event of frame.events) show(event, frame);
}
