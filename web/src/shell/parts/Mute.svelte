<script lang="ts">
  import { settings } from '../device';
  import { text } from '../text';
  import Tool from './Tool.svelte';

  let { wide }: { wide?: boolean } = $props();
  const muted = $derived(settings.value.muted);
</script>

<Tool
  icon={muted ? 'muted' : 'sound'}
  label={muted ? text.table.unmute : text.table.mute}
  {wide}
  wordless
  onclick={() => settings.update((value) => (value.muted = !value.muted))}
/>
