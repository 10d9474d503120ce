<!-- One section's room on the desk. In too little, it scrolls to the places that matter. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isDrawn } from '../../../ui/layout';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { named } from './places';
  import type { Section } from './plan';

  let { name, children }: { name: Section; children: Snippet } = $props();

  const { sight } = useTable();
  const tabbed = $derived(sight.tabs.includes(name));
  let room = $state<HTMLElement>();
  let height = $state(0);
  let needed = $state(0);
  const scrolls = $derived(needed > height);

  $effect(() => {
    if (!scrolls || !height) return;
    const wanted = sight.places.flatMap((place) => named(place, room)).filter(isDrawn);
    // The first matters most, so it has the last word.
    for (const element of wanted.reverse()) element.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class={['room', { tabbed, drawer: name === 'board' && sight.drawer }]}
  role={scrolls ? 'group' : null}
  aria-label={scrolls ? t(`section-${name}`) : null}
  tabindex={scrolls ? 0 : null}
  hidden={!sight.shows(name)}
  data-section={name}
  style:grid-area={tabbed ? 'pane' : name}
  bind:this={room}
  bind:clientHeight={height}
>
  <div class="contents" bind:clientHeight={needed}>{@render children()}</div>
</div>

<style>
  .room {
    container: section / inline-size;
    overflow: hidden auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    scrollbar-color: var(--brass) transparent;
  }
  /* Clipped, so that a ripple at the edge does not bring a scroll bar. */
  .contents {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
    padding: 3px;
    overflow: clip;
  }
  .tabbed {
    animation: turned 0.18s ease-out;
  }
  .drawer {
    animation: drawn 0.22s ease-out;
  }
  @keyframes turned {
    from {
      opacity: 0.3;
    }
  }
  @keyframes drawn {
    from {
      clip-path: inset(100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
