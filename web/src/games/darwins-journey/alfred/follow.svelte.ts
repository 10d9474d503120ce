// While Alfred plays, keeps the part of the table that each step concerns in sight, and rings it.
import { tick, untrack } from 'svelte';
import { named, sectionOf } from '../layout/places';
import type { Table } from '../play/table.svelte';

export function followAlfred(table: Table): void {
  const { sight, telling } = table;
  const playing = $derived(telling.beat !== undefined);

  $effect(() => {
    if (!playing) return;
    return () => sight.putBoardAway();
  });

  $effect(() => {
    const { beat } = telling;
    if (!beat) return;
    untrack(() => {
      const { rival } = sight;
      sight.look(beat.places);
      // With room for it, his board stays out for as long as he plays.
      const wanted = beat.places.some((place) => sectionOf(place) === 'board');
      const out = wanted || (beat.his && !sight.tabs.includes('board'));
      sight.rival = out ? table.board.players : rival;
    });
    const things = beat.places.filter((place) => place !== 'sheet');
    const ringed = tick().then(() => things.flatMap((place) => named(place)));
    const ring = (on: boolean) =>
      void ringed.then((all) => all.forEach((one) => one.toggleAttribute('data-watched', on)));
    ring(true);
    return () => ring(false);
  });
}
