<!-- A collected card shrunk to its picture, or the pale outline of one still to come. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Art from '../art/Art.svelte';
  import type { Picture } from '../art/brush';

  interface Props {
    picture?: Picture;
    color: string;
    label: string;
    detail?: string[];
    missing?: boolean;
    /** A number in its corner. */
    figure?: number;
  }
  let { picture, color, label, detail, missing = false, figure }: Props = $props();
</script>

<span class={{ missing }} style:--color={color} {@attach target(() => ({ label, detail }))}>
  {#if picture}<Art {picture} />{/if}
  {#if figure !== undefined}<b>{figure}</b>{/if}
</span>

<style>
  span {
    position: relative;
    flex: 0 1 var(--token);
    width: var(--token);
    min-width: 0;
    aspect-ratio: 1;
    padding: 1px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--color) 12%, #fff);
    box-shadow: inset 0 -2px var(--color);
    animation: arrive 0.35s ease-out;
  }
  b {
    position: absolute;
    right: -2px;
    bottom: -3px;
    padding: 0 3px;
    border-radius: 7px;
    background: var(--color);
    color: #fff;
    font-size: 12px;
    line-height: 14px;
  }
  .missing {
    border: 1px dashed color-mix(in srgb, var(--color) 35%, #fff);
    background: none;
    box-shadow: none;
    animation: none;
  }
  .missing > :global(svg) {
    filter: grayscale(1);
    opacity: 0.16;
  }
  @keyframes arrive {
    from {
      scale: 1.8;
    }
  }
</style>
