<!-- The way out of a choice: buy nothing, go without, turn it down. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { barFor } from '../table';
  import type { Controls } from '../types';

  let { controls, action, label }: { controls: Controls; action: string; label: string } = $props();
  const open = $derived(controls.frame.actions.includes(action));
</script>

{#if !barFor(controls.frame, action)}
  <button
    type="button"
    class="button"
    disabled={!open}
    data-action={open ? action : undefined}
    onclick={() => controls.act(action)}
  >
    {label}
    <HintBadge hints={controls.hints} {action} />
  </button>
{/if}

<style>
  button {
    position: relative;
  }
</style>
