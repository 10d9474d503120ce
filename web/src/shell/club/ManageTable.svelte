<!-- What an organiser can do about a table that is stuck. -->
<script lang="ts">
  import { api } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { ClubTable } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { seatNames } from '../frames';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import { text } from '../text';
  import { clubText } from '../text/club';
  import type { ClubConnection } from './connection.svelte';

  interface Props {
    connection: ClubConnection;
    table: ClubTable;
    close: () => void;
  }
  let { connection, table, close }: Props = $props();
  const words = clubText.tables;
  const names = $derived(seatNames(table.seats));
  const params = $derived({ path: { id: connection.id, table: table.id } });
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
    <div class="button-row">
      {#each table.status === 'playing' ? table.seats : [] as { name, resigned }, seat (seat)}
        {#if name && !resigned && !table.held.includes(seat)}
          <button class="button" onclick={() => (asking = seat)}>
            {text.resign.of(names[seat])}
          </button>
        {/if}
      {/each}
      <button class="button" onclick={() => (asking = 'close')}>{words.closing.confirm}</button>
    </div>
  </Dialog>
{/if}
