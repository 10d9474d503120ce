<script lang="ts">
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import { text } from '../text';
  import type { Connection } from './connection.svelte';

  let { connection, seat, close }: { connection: Connection; seat: number; close: () => void } =
    $props();
  const name = $derived(connection.nameOf(seat));
</script>

<ConfirmDialog
  about={text.rejoin.question(name)}
  act={() => connection.join({ name, seat, another: true })}
  {close}
/>
