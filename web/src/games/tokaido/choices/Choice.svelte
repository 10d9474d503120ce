<!-- Something in the tray that can be chosen: a card, a painting or a gift. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TargetOptions } from '../../../ui/target';
  import Hit from '../Hit.svelte';

  interface Props {
    options: TargetOptions;
    /** A word or two stamped across it when it is barred. */
    stamp?: string;
    children: Snippet;
  }
  let { options, stamp, children }: Props = $props();
</script>

<div
  class={[
    'choice',
    { selected: options.selected, barred: options.barred, live: options.run && !options.barred },
  ]}
>
  {@render children()}
  {#if stamp}<span class="stamp">{stamp}</span>{/if}
  {#if options.selected}
    <svg class="tick" viewBox="0 0 28 28" aria-hidden="true">
      <circle cx="14" cy="14" r="13" fill="#2f6049" stroke="#fff" stroke-width="2" />
      <path d="M8 14.5l4 4 8-9" fill="none" stroke="#fff" stroke-width="3" />
    </svg>
  {/if}
  <Hit {options} />
</div>

<style>
  .choice {
    position: relative;
    flex: 0 1 var(--choice-width, 128px);
    width: var(--choice-width, 128px);
    min-width: 0;
    border-radius: 9px;
    transition: translate 0.15s;
    user-select: none;
  }
  .live {
    box-shadow:
      0 0 0 1.5px #f0a500,
      0 0 10px 3px #ffc531cc;
  }
  .live:hover {
    translate: 0 -3px;
  }
  /* It keeps the strip that it rose from, or a pointer there would make it flicker. */
  .live:hover > :global([data-target]) {
    bottom: -3px;
  }
  .live.selected {
    translate: 0 -2px;
    box-shadow: 0 0 0 3px #2f6049;
  }
  .barred {
    filter: grayscale(0.9);
  }
  .stamp {
    position: absolute;
    top: 26%;
    left: 50%;
    padding: 1px 9px;
    translate: -50%;
    rotate: -8deg;
    border-radius: 4px;
    background: var(--ink);
    color: #fff;
    font-size: 14px;
    font-weight: 700;
    white-space: nowrap;
  }
  .tick {
    position: absolute;
    top: -5px;
    left: -7px;
    width: 26px;
  }
</style>
