<!-- A traveler's figure on its own, `width` pixels wide or as wide as its parent. -->
<script lang="ts">
  import type { Frame } from '../types';
  import Figure from './Figure.svelte';

  interface Props {
    frame: Frame;
    pawn: number;
    width?: number;
    walking?: boolean;
  }
  let { frame, pawn, width, walking }: Props = $props();
</script>

<svg viewBox="-38 -108 76 110" width={width ?? '100%'} aria-hidden="true">
  <ellipse rx="19" ry="3.5" fill="#2b1d0a30" />
  <Figure {frame} {pawn} {walking} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    overflow: visible;
  }
</style>
