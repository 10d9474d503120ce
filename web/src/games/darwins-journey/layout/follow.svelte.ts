// Keeps in sight what matters now: a tip's subject, the best hint, the decision, or a watched move.
import { untrack } from 'svelte';
import { isDrawn } from '../../../ui/layout';
import { reversible } from '../play/keys';
import type { Table } from '../play/table.svelte';
import { placeOfMove, sectionOf } from './places';
import type { Section } from './plan';

/** The section that holds a tip's anchor, unless the anchor is in sight outside them all. */
function sectionGuided(anchor: string): Section | undefined {
  const holders = [...document.querySelectorAll(`[data-guide="${CSS.escape(anchor)}"]`)].map(
    (element) => element.closest<HTMLElement>('[data-section]') ?? element,
  );
  if (holders.some((holder) => !holder.matches('[data-section]') && isDrawn(holder))) return;
  return holders.map((holder) => holder.getAttribute('data-section') as Section).find(Boolean);
}

export function followPlay(table: Table, onSheet: () => boolean): void {
  const { sight } = table;
  // As one string, so that the view moves only when the places do.
  const places = $derived.by(() => {
    if (table.telling.beat) return null;
    if (table.hinted.length) return [...table.hinted, ...table.wanted].join(' ');
    if (onSheet()) return 'sheet';
    const watched = table.frame.seat === null ? placeOfMove(table.frame) : undefined;
    return table.wanted.join(' ') || (watched ?? '');
  });
  const anchor = $derived(table.picked ? null : table.pointing);
  const picked = $derived(table.picked);

  $effect(() => {
    if (anchor?.startsWith('alfred-')) return () => sight.putBoardAway();
  });
  $effect(() => {
    void [places, anchor, picked];
    if (places === null) return;
    untrack(() => {
      const wanted = places ? places.split(' ') : [];
      // A board that has to scroll keeps the pieces that the choice needs in view.
      const pieces = table.choices.some(
        ({ option }) => reversible(option) || option.verb === 'seal',
      );
      if (wanted.length) sight.look(pieces ? [...wanted, `workers:${table.home.seat}`] : wanted);
      if (anchor?.startsWith('alfred-')) {
        sight.look([`alfred:${anchor.slice('alfred-'.length)}`]);
        sight.rival = table.board.players;
        return;
      }
      const guided = anchor && sectionGuided(anchor);
      if (!guided) return;
      const { round, beagle } = table.view;
      if (anchor === 'goal') sight.look([`goal:${round}`, `space:${beagle}`]);
      else if (guided === 'board' || guided !== sectionOf(wanted[0] ?? '')) sight.look([]);
      sight.open(guided);
    });
  });
}
