<!-- A wooden piece, marked with its owner's shape. -->
<script lang="ts">
  import { lookOf } from '../owners';
  import { useTable } from '../play/table.svelte';

  const MARKS = {
    worker: 'translate(16 20) scale(.36)',
    explorer: 'translate(16 19) scale(.34)',
    ship: 'translate(16 25.7) scale(.36)',
    tent: 'translate(16 22) scale(.42)',
    stamp: 'translate(16 16) scale(.6)',
  };
  let { kind, seat, size }: { kind: keyof typeof MARKS; seat: number; size?: number } = $props();

  const table = useTable();
  const { color, shape } = $derived(lookOf(seat, table.board));
</script>

<svg viewBox="0 0 32 32" aria-hidden="true" style:color style:--icon={size && `${size}px`}>
  <use href="#dj-{kind}" />
  <path d={shape} transform={MARKS[kind]} fill="#fff" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 24px);
    height: var(--icon, 24px);
    vertical-align: middle;
    filter: drop-shadow(0 0 0.6px #fff) drop-shadow(1px 1.5px 0.8px #0007);
  }
</style>
