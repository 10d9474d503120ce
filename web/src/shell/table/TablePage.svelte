<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Loading from '../parts/Loading.svelte';
  import { player } from '../player/me.svelte';
  import { clearNotices } from '../player/push';
  import { text } from '../text';
  import { Connection } from './connection.svelte';
  import Lobby from './Lobby.svelte';
  import Table from './Table.svelte';
  import { claimFromAddress } from './transfer';

  let { id }: { id: string } = $props();
  let connection = $state.raw<Connection>();
  const table = $derived(connection?.table);
  const name = $derived(table?.game);
  const parts = $derived(
    name ? Promise.all([loadGame(name), api.get('/api/tables/{id}/board', byId(id))]) : null,
  );
  const playerId = $derived(player.me?.id);

  function returned() {
    if (document.hidden) return;
    void clearNotices(id);
    if (table) void connection?.chat.load();
  }

  $effect(() => {
    if (playerId) untrack(() => connection?.reconnect());
  });
  onMount(() => {
    let left = false;
    claimFromAddress(id).then(() => left || (connection = new Connection(id)));
    returned();
    return () => {
      left = true;
      connection?.close();
    };
  });
</script>

<svelte:window onhashchange={() => claimFromAddress(id)} />
<svelte:document onvisibilitychange={returned} />

{#if connection?.barred}
  <DeadEnd title={text.errors.tableTitle} error={connection.barred} />
{:else if connection?.status === 'gone'}
  <DeadEnd title={text.errors.noTableTitle} error={text.errors.noTable} retry />
{:else if connection && table && parts}
  {#await parts}
    <Loading />
  {:then [game, board]}
    {#if table.status === 'waiting'}
      <Lobby {connection} {table} {game} {board} />
    {:else}
      <Table {connection} {table} {game} {board} />
    {/if}
  {:catch error}
    <DeadEnd title={text.errors.tableTitle} {error} retry />
  {/await}
{:else if connection?.refusal}
  <DeadEnd title={text.errors.tableTitle} error={connection.refusal} retry />
{:else}
  <Loading message={connection?.status === 'lost' ? text.table.reconnecting : undefined} />
{/if}
