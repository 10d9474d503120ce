<!-- Leads to another table that waits for this player, if there is one. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { api } from '../../api/client';
  import { go } from '../router.svelte';

  let { id, children }: { id: string; children: Snippet<[(() => void) | null]> } = $props();
  let next = $state<string>();

  async function refresh() {
    if (document.hidden) return;
    const listed = await api
      .get('/api/me/tables', { params: { query: { limit: 2 } } })
      .catch(() => []);
    next = listed.find((table) => table.your_turn && table.id !== id)?.id;
  }

  onMount(() => void refresh());
</script>

<svelte:document onvisibilitychange={refresh} />
{@render children(next ? () => go(`/t/${next}`) : null)}
