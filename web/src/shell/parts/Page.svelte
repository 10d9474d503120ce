<!-- The frame of every page that is not a board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import logo from '../icon.svg';

  let { width = 1200, children }: { width?: number; children: Snippet } = $props();
</script>

<header>
  <a href="/"><img src={logo} alt="" width="32" height="32" />Wayfare</a>
</header>
<main style:max-width="{width}px">{@render children()}</main>

<style>
  header {
    display: flex;
    height: var(--bar);
    padding: 0 12px;
    background: var(--night);
    --focus: var(--gold);
  }
  a {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--paper);
    font: 700 23px var(--serif);
    outline-offset: -4px;
    text-decoration: none;
  }
  main {
    margin: 0 auto;
    padding: clamp(16px, 4vw, 48px) 16px;
  }
</style>
