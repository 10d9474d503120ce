<!-- What an organiser can do about a table that is stuck. -->
<script lang="ts">
  import { api, byId } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import Dialog from '../../ui/Dialog.svelte';
  import { Fetched } from '../fetched.svelte';
  import { seatNames } from '../frames';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import { text } from '../text';
  import { clubText } from '../text/club';
  import type { ClubConnection } from './connection.svelte';
  import { isRatedPlay } from './rated';

  interface Props {
    connection: ClubConnection;
    id: string;
    close: () => void;
  }
  let { connection, id, close }: Props = $props();
  const words = clubText.tables;
  const fetched = new Fetched(() => api.get('/api/tables/{id}', byId(id)));
  const table = $derived(fetched.value);
  const names = $derived(seatNames(table?.seats ?? []));
  const params = $derived({ path: { id: connection.id, table: id } });
  let asking = $state<number | 'close' | null>(null);

  const forfeit = (seat: number) =>
    api.post('/api/clubs/{id}/tables/{table}/forfeit', { params, body: { seat } });
  const remove = () => api.delete('/api/clubs/{id}/tables/{table}', { params }).catch(ifGone);
</script>

{#if asking === 'close'}
  <ConfirmDialog about={words.closing} act={() => connection.change(remove())} {close} />
{:else if asking !== null}
  {const seat = $derived(asking)}
  <ConfirmDialog
    about={words.forfeit(names[seat])}
    act={() => connection.change(forfeit(seat))}
    {close}
  />
{:else}
  <Dialog title={words.manage} {close} width={420}>
    <Unfetched {fetched} />
    {#if table}
      {const isOwn = $derived(table.status === 'playing' && table.held.length > 0)}
      <p>{names.join(', ')}</p>
      {#if isOwn}<p class="side-note">{words.ownHelp}</p>{/if}
      <div class="button-row">
        {#each table.status === 'playing' ? table.seats : [] as { name, resigned }, seat (seat)}
          {#if name && !resigned && !table.held.includes(seat)}
            <button class="button" onclick={() => (asking = seat)}>
              {text.resign.of(names[seat])}
            </button>
          {/if}
        {/each}
        {#if !isOwn || !isRatedPlay(table)}<button
            class="button"
            onclick={() => (asking = 'close')}
          >
            {words.closing.confirm}
          </button>{/if}
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 10px;
    overflow-wrap: anywhere;
  }
</style>
