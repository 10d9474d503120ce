<script lang="ts">
  import { api, byId } from '../../api/client';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import type { ClubConnection } from './connection.svelte';

  interface Props {
    connection: ClubConnection;
    invitation: string;
    close: () => void;
  }
  let { connection, invitation, close }: Props = $props();
  let replacing = $state(false);
</script>

{#if replacing}
  <ConfirmDialog
    about={{
      title: t('inviting-question-title'),
      help: t('inviting-question-help'),
      confirm: t('inviting-question-confirm'),
    }}
    act={() => connection.change(api.post('/api/clubs/{id}/invitation', byId(connection.id)))}
    close={() => (replacing = false)}
  />
{:else}
  <Dialog title={t('inviting-title')} {close} width={460}>
    <p>{t('inviting-help')}</p>
    {#key invitation}<ShareLink path="/join#{invitation}" label={t('inviting-link')} />{/key}
    {#snippet footer()}
      <button class="button small" onclick={() => (replacing = true)}>
        {t('inviting-replace')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 16px;
  }
</style>
