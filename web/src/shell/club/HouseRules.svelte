<script lang="ts">
  import { api, byId, slowly } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { saveLink } from '../download';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import GameChoice from '../parts/GameChoice.svelte';
  import Icon from '../parts/Icon.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import { offered, titleOf } from '../server';
  import type { AtClub } from './connection.svelte';

  let { club, connection }: AtClub = $props();
  const games = offered.games.filter(({ component_file }) => component_file);
  let game = $state(games[0].name);
  let file = $state.raw<{ components: string; name: string }>();
  let deleting = $state.raw<Schemas['HouseRules']>();

  async function add(components: string, name: string) {
    const options = { ...byId(club.id), body: { game, name, components }, ...slowly };
    await connection.change(api.post('/api/clubs/{id}/house-rules', options));
    file = undefined;
  }

  function remove(rules: string) {
    const params = { path: { id: club.id, rules } };
    return connection.change(
      api.delete('/api/clubs/{id}/house-rules/{rules}', { params }).catch(ifGone),
    );
  }
</script>

<div class="page-column">
  <h2 class="part-heading">{t('house-rules-title')}</h2>
  <p>{t('house-rules-help')}</p>
  <ul class="bare-list">
    {#each club.house_rules as rules (rules.id)}
      <li>
        <div>
          <b><bdi>{rules.name}</bdi></b> <span class="side-note">{titleOf(rules.game)}</span>
        </div>
        <a
          class="icon-button"
          href="/api/clubs/{club.id}/house-rules/{rules.id}"
          aria-label={t('house-rules-download', { name: rules.name })}
          download="{rules.name}.toml"
          onclick={saveLink}
        >
          <Icon name="download" />
        </a>
        {#if club.organiser}
          <button
            class="icon-button"
            aria-label={t('house-rules-delete', { name: rules.name })}
            onclick={() => (deleting = rules)}
          >
            <Icon name="trash" />
          </button>
        {/if}
      </li>
    {:else}
      <li class="side-note">{t('house-rules-none')}</li>
    {/each}
  </ul>
  {#if club.organiser}
    <GameChoice bind:game {games} />
    <FileButton
      label={t('house-rules-add')}
      accept=".toml"
      picked={(components, name) =>
        (file = { components, name: name.replace(/\.toml$/, '').slice(0, 40) })}
    />
    <p class="side-note">
      {t('house-rules-making')} <code>wayfare components export {game} --out house.toml</code>
    </p>
  {/if}
</div>

{#if file}
  {const { components, name } = $derived(file)}
  <NameDialog
    title={t('house-rules-add')}
    label={t('house-rules-name')}
    confirm={t('house-rules-keep')}
    value={name}
    save={(chosen) => add(components, chosen)}
    close={() => (file = undefined)}
  />
{:else if deleting}
  {const { id, name } = $derived(deleting)}
  <ConfirmDialog
    about={{
      title: t('house-rules-deleting-title', { name }),
      help: t('house-rules-deleting-help'),
      confirm: t('house-rules-deleting-confirm'),
    }}
    act={() => remove(id)}
    close={() => (deleting = undefined)}
  />
{/if}

<style>
  ul {
    margin-bottom: 16px;
  }
  li {
    display: flex;
    align-items: center;
    min-height: 46px;
    border-bottom: 1px solid var(--line);
  }
  li div {
    flex: 1;
    overflow-wrap: anywhere;
  }
  a {
    color: inherit;
  }
  code {
    font-size: 14px;
  }
</style>
