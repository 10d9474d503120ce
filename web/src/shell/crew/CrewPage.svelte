<script lang="ts">
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { saveLink } from '../download';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Loading from '../parts/Loading.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import Page from '../parts/Page.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import Title from '../parts/Title.svelte';
  import { asPlayer } from '../player/me.svelte';
  import { listingOf } from '../server';
  import NewTable from '../setup/NewTable.svelte';
  import type { Options } from '../setup/options';
  import { openCrew } from './known';

  let { id }: { id: string } = $props();
  let options = $state.raw<Options>();
  let dialog = $state<'share' | 'name' | 'remove' | null>(null);
  let newName = $state<string>();
  const close = () => (dialog = null);

  async function rename(name: string) {
    newName = (
      await asPlayer(() => api.put('/api/crews/{id}/name', { ...byId(id), body: { name } }))
    ).name;
    close();
  }

  async function load() {
    const crew = await openCrew(id);
    return { crew, listing: listingOf(crew.game), game: await loadGame(crew.game) };
  }
</script>

{#await load()}
  <Loading />
{:then { crew, listing, game }}
  {const name = $derived(newName ?? crew.name)}
  <Title parts={[name]} />
  <Page width={1100}>
    <div class="page-heading">
      <div>
        <h1>{name}</h1>
        <p class="side-note">
          {listing.title} · {t('crew-trophies', { trophies: crew.trophies.length })}
        </p>
      </div>
      <div class="button-row">
        <button class="button primary" onclick={() => (options = {})}>
          <Icon name="play" size={18} />{t('home-play')}
        </button>
        <button class="button" onclick={() => (dialog = 'share')}>
          <Icon name="link" />{t('crew-share')}
        </button>
        <a
          class="button"
          href="/api/crews/{id}/export"
          download="{t('file-crew', { game: crew.game })}.json"
          onclick={saveLink}
        >
          <Icon name="download" />{t('crew-export')}
        </a>
        <button class="button" onclick={() => (dialog = 'name')}>
          <Icon name="pencil" />{t('crew-rename')}
        </button>
        <button class="button" onclick={() => (dialog = 'remove')}>
          <Icon name="trash" />{t('crew-remove')}
        </button>
      </div>
    </div>
    {#if game.Book}
      <game.Book {crew} start={(chosen) => (options = chosen)} />
    {:else}
      <ul>
        {#each crew.trophies as trophy (trophy.id)}<li>{trophy.id}</li>{/each}
      </ul>
    {/if}
  </Page>
  {#if options}
    <NewTable {listing} {game} preset={{ crew, options }} close={() => (options = undefined)} />
  {:else if dialog === 'share'}
    <ShareDialog
      about={{
        title: t('crew-sharing-title'),
        help: t('crew-sharing-help'),
        link: t('crew-sharing-link'),
      }}
      path="/crew/{id}"
      {close}
    />
  {:else if dialog === 'name'}
    <NameDialog
      title={t('crew-rename')}
      label={t('crew-name')}
      confirm={t('save')}
      value={name}
      save={rename}
      {close}
    />
  {:else if dialog === 'remove'}
    <DeleteDialog
      about={{
        title: t('crew-delete-title'),
        help: t('crew-delete-help'),
        confirm: t('crew-delete-confirm'),
      }}
      done={t('crew-deleted')}
      remove={() => asPlayer(() => api.delete('/api/me/crews/{id}', byId(id)))}
      {close}
    />
  {/if}
{:catch error}
  <DeadEnd title={t('error-crew-title')} {error} />
{/await}

<style>
  p {
    margin: 0;
  }
</style>
