<!-- The members by name, with a box to find one where there are many. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Club, Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { byName } from './connection.svelte';

  const AT_FIRST = 24;

  let { club, row }: { club: Club; row: Snippet<[Schemas['ClubMember']]> } = $props();
  let typed = $state('');
  let room = $state(AT_FIRST);
  const plain = (name: string) =>
    name
      .normalize('NFD')
      .replace(/\p{Mark}/gu, '')
      .toLowerCase();
  const sorted = $derived(byName(club));
  const found = $derived(sorted.filter(({ name }) => plain(name).includes(plain(typed.trim()))));
</script>

{#if sorted.length > AT_FIRST}
  <input
    class="field"
    type="search"
    placeholder={t('roster-search')}
    aria-label={t('roster-search')}
    bind:value={typed}
  />
{/if}
<ul class="bare-list" aria-label={t('club-tab-members')}>
  {#each found.slice(0, room) as member (member.player)}<li>{@render row(member)}</li>{/each}
</ul>
{#if found.length > room}
  <button type="button" class="button small" onclick={() => (room += 4 * AT_FIRST)}>
    {t('show-more')}
  </button>
{/if}

<style>
  input {
    width: 100%;
    margin-bottom: 8px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 0 12px;
    overflow-wrap: anywhere;
  }
</style>
