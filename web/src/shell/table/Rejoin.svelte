<script lang="ts">
  import { t } from '../../i18n';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import type { Connection } from './connection.svelte';

  let { connection, seat, close }: { connection: Connection; seat: number; close: () => void } =
    $props();
  const name = $derived(connection.nameOf(seat));
</script>

<ConfirmDialog
  about={{
    title: t('rejoin-question-title', { name }),
    help: t('rejoin-question-help'),
    confirm: t('rejoin-question-confirm', { name }),
  }}
  act={() => connection.join({ name: connection.table?.seats[seat].name, seat, another: true })}
  {close}
/>
