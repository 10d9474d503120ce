<script lang="ts">
  import { api, byId } from '../../api/client';
  import Dialog from '../../ui/Dialog.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import { clubText } from '../text/club';
  import type { ClubConnection } from './connection.svelte';

  interface Props {
    connection: ClubConnection;
    invitation: string;
    close: () => void;
  }
  let { connection, invitation, close }: Props = $props();
  let replacing = $state(false);
  const words = clubText.inviting;
</script>

{#if replacing}
  <ConfirmDialog
    about={words.question}
    act={() => connection.change(api.post('/api/clubs/{id}/invitation', byId(connection.id)))}
    close={() => (replacing = false)}
  />
{:else}
  <Dialog title={words.title} {close} width={460}>
    <p>{words.help}</p>
    {#key invitation}<ShareLink path="/join#{invitation}" label={words.link} />{/key}
    {#snippet footer()}
      <button class="button small" onclick={() => (replacing = true)}>{words.replace}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 16px;
  }
</style>
