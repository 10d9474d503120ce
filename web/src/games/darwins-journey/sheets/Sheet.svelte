<!-- A loose sheet of paper, for the steps of the game that need no worker. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, note, children }: { title: string; note?: string; children: Snippet } = $props();
</script>

<div class="sheet" role="group" aria-label={title} data-guide="sheet" data-at="sheet">
  <header>
    <h2 class="dj-title">{title}</h2>
    {#if note}<p>{note}</p>{/if}
  </header>
  {@render children()}
</div>

<style>
  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 5px 10px 9px;
    border-radius: 2px;
    background: url('../art/paper.svg') #fbf2d8;
    box-shadow:
      inset 0 0 18px #7a5a2855,
      var(--lift);
    animation: laid 0.25s ease-out;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
  }
  h2 {
    color: var(--wax);
    font-size: 20px;
  }
  p {
    margin: 0;
  }
  @keyframes laid {
    from {
      translate: 0 -10px;
      rotate: -1deg;
    }
  }
</style>
