<script lang="ts">
  import { t } from '../../i18n';
  import { settings } from '../device';
  import Tool from './Tool.svelte';

  let { wide }: { wide?: boolean } = $props();
  const muted = $derived(settings.value.muted);
</script>

<Tool
  icon={muted ? 'muted' : 'sound'}
  label={muted ? t('table-unmute') : t('table-mute')}
  {wide}
  wordless
  onclick={() => settings.update((value) => (value.muted = !value.muted))}
/>
