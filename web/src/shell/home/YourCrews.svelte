<script lang="ts">
  import type { Crew, GameListing } from '../../api/types';
  import { t } from '../../i18n';
  import { crewsOf, importCrew, makeCrew } from '../crew/known';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import { go } from '../router.svelte';

  let { listing }: { listing: GameListing } = $props();
  let naming = $state(false);

  const open = (crew: Crew) => go(`/crew/${crew.id}`);
</script>

<section>
  <h2>{t('crew-heading', { game: listing.title })}</h2>
  <p class="side-note">{t('crew-about')}</p>
  <div class="button-row">
    {#each crewsOf(listing.name) as crew (crew.id)}
      <a class="button small crew" href="/crew/{crew.id}">
        <Icon name="trophy" size={18} />{crew.name}
      </a>
    {/each}
    <button class="button small" onclick={() => (naming = true)}>
      <Icon name="plus" size={18} />{t('crew-new')}
    </button>
    <FileButton
      label={t('crew-import')}
      accept=".json"
      picked={(book) => importCrew(book).then(open)}
    />
  </div>
</section>

{#if naming}
  <NameDialog
    title={t('crew-new')}
    label={t('crew-name')}
    confirm={t('crew-create')}
    save={(name) => makeCrew(listing.name, name).then(open)}
    close={() => (naming = false)}
  />
{/if}

<style>
  .crew {
    border-color: #c99700;
    background: #fff1c4;
    overflow-wrap: anywhere;
  }
</style>
