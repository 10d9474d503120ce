<script lang="ts">
  import { api, byId } from '../../api/client';
  import { except } from '../../api/errors';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import { asPlayer, player } from '../player/me.svelte';
  import { text } from '../text';
  import { clubText } from '../text/club';
  import { isMe, memberPath, type AtClub } from './connection.svelte';
  import MemberSearch from './MemberSearch.svelte';

  let { club, connection }: AtClub = $props();
  const words = clubText.roster;
  const others = $derived(club.members.filter(({ player }) => !isMe(player)));
  const heir = $derived(others.some(({ organiser }) => organiser) ? undefined : others[0]);
  let dialog = $state<'name' | 'leave' | 'delete' | null>(null);
  const close = () => (dialog = null);

  /** An earlier try may have worked, and only its answer been lost. */
  const part = (request: () => Promise<unknown>) =>
    asPlayer(() => request().catch(except('not_a_member')));
  const remove = () => api.delete('/api/clubs/{id}', byId(connection.id));

  function leave() {
    const params = { path: { id: connection.id, player: player.me?.id ?? '' } };
    return api.delete('/api/clubs/{id}/members/{player}', { params });
  }

  async function rename(name: string) {
    const send = () => api.put('/api/clubs/{id}/name', { ...byId(club.id), body: { name } });
    await connection.change(asPlayer(send));
    close();
  }
</script>

<MemberSearch {club}>
  {#snippet row({ player, name, organiser })}
    <a href={memberPath(club, player)}>
      <bdi>{name}</bdi>
      {#if organiser}<span class="tag">{words.organiser}</span>{/if}
    </a>
  {/snippet}
</MemberSearch>
<div class="button-row">
  <button class="button small" onclick={() => (dialog = 'leave')}>{words.leave}</button>
  {#if club.organiser}
    <button class="button small" onclick={() => (dialog = 'name')}>{words.renameClub}</button>
    <button class="button small" onclick={() => (dialog = 'delete')}>{words.delete}</button>
  {/if}
</div>

{#if dialog === 'name'}
  <NameDialog
    title={words.renameClub}
    label={clubText.founding.name}
    confirm={text.menu.save}
    value={club.name}
    save={rename}
    {close}
  />
{:else if dialog === 'leave'}
  <DeleteDialog
    about={words.leaving(club.members.length === 1, heir?.name)}
    remove={() => part(leave)}
    {close}
  />
{:else if dialog === 'delete'}
  <DeleteDialog about={words} remove={() => part(remove)} {close} />
{/if}

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    margin-bottom: 10px;
    padding: 10px 14px;
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  a:hover {
    box-shadow: var(--shadow);
  }
  .button-row {
    margin-top: 28px;
  }
</style>
