<script lang="ts">
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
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
  import { text } from '../text';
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
        <p class="side-note">{listing.title} · {text.crew.trophies(crew.trophies.length)}</p>
      </div>
      <div class="button-row">
        <button class="button primary" onclick={() => (options = {})}>
          <Icon name="play" size={18} />{text.home.play}
        </button>
        <button class="button" onclick={() => (dialog = 'share')}>
          <Icon name="link" />{text.crew.share}
        </button>
        <a class="button" href="/api/crews/{id}/export" download>
          <Icon name="download" />{text.crew.export}
        </a>
        <button class="button" onclick={() => (dialog = 'name')}>
          <Icon name="pencil" />{text.crew.rename}
        </button>
        <button class="button" onclick={() => (dialog = 'remove')}>
          <Icon name="trash" />{text.crew.remove}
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
    <ShareDialog about={text.crew.sharing} path="/crew/{id}" {close} />
  {:else if dialog === 'name'}
    <NameDialog
      title={text.crew.rename}
      label={text.crew.name}
      confirm={text.menu.save}
      value={name}
      save={rename}
      {close}
    />
  {:else if dialog === 'remove'}
    <DeleteDialog
      about={text.crew}
      remove={() => asPlayer(() => api.delete('/api/me/crews/{id}', byId(id)))}
      {close}
    />
  {/if}
{:catch error}
  <DeadEnd title={text.errors.crewTitle} {error} />
{/await}

<style>
  p {
    margin: 0;
  }
</style>
