<!-- The shape of a seat's pieces, or of Alfred's. -->
<script lang="ts">
  import { lookOf } from '../owners';
  import type { Board } from '../types';

  interface Props {
    seat: number;
    board: Board;
    size: number;
    color?: string;
    outline?: string;
  }
  let { seat, board, size, color, outline = 'none' }: Props = $props();

  const look = $derived(lookOf(seat, board));
</script>

<svg viewBox="-11 -11 22 22" width={size} height={size} aria-hidden="true">
  <path d={look.shape} fill={color ?? look.color} stroke={outline} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    vertical-align: -0.12em;
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
