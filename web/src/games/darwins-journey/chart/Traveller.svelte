<!-- A ship or an explorer, which travels along its route space by space. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { duration } from '../../../ui/motion';
  import Piece from '../art/Piece.svelte';
  import { useTable } from '../play/table.svelte';
  import type { Track } from '../types';
  import type { Survey } from './survey';

  let { seat, track, survey }: { seat: number; track: Track; survey: Survey } = $props();

  const table = useTable();
  const spaceOf = (other: number) => {
    const player = table.owners[other];
    return track.ocean ? player.ship : player.explorers[track.id];
  };
  const space = $derived(spaceOf(seat));
  const company = $derived(table.view.turn_order.filter((other) => spaceOf(other) === space));
  const shift = $derived((company.indexOf(seat) - (company.length - 1) / 2) * 13);
  // It stands on the rim, so that the space can still be read.
  function place(id: string): string {
    const [x, y] = survey.spaces[id];
    const left = track.ocean || id === track.spaces[0].id ? 16 : 28;
    // Alongside the Beagle, it stays below her sails.
    const up = id === table.view.beagle ? 5 : track.ocean ? 27 : 36;
    return `${x + shift - left}px ${y - up}px`;
  }

  let piece = $state<HTMLElement>();
  $effect(() => {
    const route = table.events.flatMap((event) =>
      event.kind === 'moved' && event.seat === seat && event.track === track.id
        ? [event.start, ...event.path]
        : [],
    );
    if (!route.length) return;
    const frames = untrack(() => route.map((id) => ({ translate: place(id) })));
    piece?.animate(frames, { duration: duration(450), easing: 'ease-in-out' });
  });
</script>

{#if space}
  <span bind:this={piece} style:translate={place(space)}>
    <Piece kind={track.ocean ? 'ship' : 'explorer'} {seat} size={33} />
  </span>
{/if}

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 5;
    display: flex;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #fff);
    pointer-events: none;
  }
</style>
