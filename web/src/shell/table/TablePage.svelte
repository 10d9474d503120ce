<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Loading from '../parts/Loading.svelte';
  import { player } from '../player/me.svelte';
  import { clearNotices } from '../player/push';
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
  <DeadEnd title={t('error-table-title')} error={connection.barred} />
{:else if connection?.status === 'gone'}
  <DeadEnd title={t('error-no-table-title')} error={t('error-no-table')} retry />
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
    <DeadEnd title={t('error-table-title')} {error} retry />
  {/await}
{:else if connection?.refusal}
  <DeadEnd title={t('error-table-title')} error={connection.refusal} retry />
{:else}
  <Loading message={connection?.status === 'lost' ? t('table-reconnecting') : undefined} />
{/if}
