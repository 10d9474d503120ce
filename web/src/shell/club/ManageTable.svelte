<!-- What an organiser can do about a table that is stuck. -->
<script lang="ts">
  import { api, byId } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import { t } from '../../i18n';

  import Dialog from '../../ui/Dialog.svelte';
  import { Fetched } from '../fetched.svelte';
  import { seatNames } from '../frames';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import type { ClubConnection } from './connection.svelte';
  import { isRatedPlay } from './rated';

  interface Props {
    connection: ClubConnection;
    id: string;
    close: () => void;
  }
  let { connection, id, close }: Props = $props();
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
  <ConfirmDialog
    about={{
      title: t('club-tables-closing-title'),
      help: t('club-tables-closing-help'),
      confirm: t('club-tables-closing-confirm'),
    }}
    act={() => connection.change(remove())}
    {close}
  />
{:else if asking !== null}
  {const seat = $derived(asking)}
  <ConfirmDialog
    about={{
      title: t('club-tables-forfeit-title', { name: names[seat] }),
      help: t('club-tables-forfeit-help', { name: names[seat] }),
      confirm: t('club-tables-forfeit-confirm'),
    }}
    act={() => connection.change(forfeit(seat))}
    {close}
  />
{:else}
  <Dialog title={t('club-tables-manage')} {close} width={420}>
    <Unfetched {fetched} />
    {#if table}
      {const isOwn = $derived(table.status === 'playing' && table.held.length > 0)}
      <p>{names.join(' · ')}</p>
      {#if isOwn}<p class="side-note">{t('club-tables-own-help')}</p>{/if}
      <div class="button-row">
        {#each table.status === 'playing' ? table.seats : [] as { name, resigned }, seat (seat)}
          {#if name && !resigned && !table.held.includes(seat)}
            <button class="button" onclick={() => (asking = seat)}>
              {t('resign-of', { name: names[seat] })}
            </button>
          {/if}
        {/each}
        {#if !isOwn || !isRatedPlay(table)}<button
            class="button"
            onclick={() => (asking = 'close')}
          >
            {t('club-tables-closing-confirm')}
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
