<script lang="ts">
  let { parts }: { parts: (string | false)[] } = $props();
</script>

<svelte:head><title>{[...parts, 'Wayfare'].filter(Boolean).join(' · ')}</title></svelte:head>
