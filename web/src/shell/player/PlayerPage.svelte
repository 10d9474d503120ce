<script lang="ts">
  import { api, slowly } from '../../api/client';
  import { except } from '../../api/errors';
  import { t } from '../../i18n';
  import { saveLink } from '../download';
  import { playerName, STORED_UNNAMED } from '../names';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import Page from '../parts/Page.svelte';
  import Title from '../parts/Title.svelte';
  import Devices from './Devices.svelte';
  import { forgetPlayer, player, refreshPlayer } from './me.svelte';
  import PairPage from './PairPage.svelte';
  import Preferences from './Preferences.svelte';
  import Recovery from './Recovery.svelte';

  let dialog = $state<'name' | 'delete' | null>(null);
  const close = () => (dialog = null);

  async function rename(name: string) {
    await api.patch('/api/me', { body: { name } });
    await refreshPlayer();
    close();
  }
</script>

{#if player.me}
  {const me = $derived(player.me)}
  <Title parts={[playerName(me.name)]} />
  <Page width={940}>
    <div class="page-heading">
      <h1><bdi>{playerName(me.name)}</bdi></h1>
      <button class="button small" onclick={() => (dialog = 'name')}>
        <Icon name="pencil" size={18} />{t('menu-rename')}
      </button>
    </div>
    <div class="cards">
      <section class="page-card"><Devices {me} /></section>
      <section class="page-card"><Recovery {me} /></section>
      <section class="page-card">
        <h2>{t('preferences-title')}</h2>
        <Preferences />
      </section>
      <section class="page-card">
        <h2>{t('player-data')}</h2>
        <p class="side-note">{t('player-data-help')}</p>
        <div class="button-row">
          <a
            class="button"
            href="/api/me/export"
            download="{t('file-player')}.json"
            onclick={saveLink}
          >
            <Icon name="download" />{t('crew-export')}
          </a>
          <button class="button" onclick={() => (dialog = 'delete')}>
            <Icon name="trash" />{t('player-delete')}
          </button>
        </div>
      </section>
    </div>
  </Page>
  {#if dialog === 'name'}
    <NameDialog
      title={t('menu-rename')}
      label={t('lobby-name')}
      confirm={t('save')}
      value={me.name === STORED_UNNAMED ? '' : me.name}
      save={rename}
      {close}
    />
  {:else if dialog === 'delete'}
    <DeleteDialog
      about={{ title: t('player-delete-title'), help: t('player-delete-help') }}
      done={t('player-deleted')}
      remove={() => api.delete('/api/me', slowly).catch(except('bad_token')).then(forgetPlayer)}
      {close}
    />
  {/if}
{:else}
  <PairPage />
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: 16px;
  }
  section > :global(h2) {
    margin: 0 0 6px;
    font: 700 24px var(--serif);
  }
  section > :global(p.side-note) {
    margin: 0 0 14px;
  }
</style>
