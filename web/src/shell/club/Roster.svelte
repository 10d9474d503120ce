<script lang="ts">
  import { api, byId } from '../../api/client';
  import { except } from '../../api/errors';
  import { t } from '../../i18n';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import { asPlayer, player } from '../player/me.svelte';
  import { isMe, memberPath, type AtClub } from './connection.svelte';
  import MemberSearch from './MemberSearch.svelte';

  let { club, connection }: AtClub = $props();
  const others = $derived(club.members.filter(({ player }) => !isMe(player)));
  const heir = $derived(others.some(({ organiser }) => organiser) ? undefined : others[0]);
  const leavingHelp = $derived.by(() => {
    if (!others.length) return t('roster-leaving-last');
    const help = t('roster-leaving-help');
    return heir ? `${t('roster-leaving-heir', { name: heir.name })} ${help}` : help;
  });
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
      {#if organiser}<span class="tag">{t('roster-organiser')}</span>{/if}
    </a>
  {/snippet}
</MemberSearch>
<div class="button-row">
  <button class="button small" onclick={() => (dialog = 'leave')}>{t('roster-leave')}</button>
  {#if club.organiser}
    <button class="button small" onclick={() => (dialog = 'name')}>
      {t('roster-rename-club')}
    </button>
    <button class="button small" onclick={() => (dialog = 'delete')}>{t('roster-delete')}</button>
  {/if}
</div>

{#if dialog === 'name'}
  <NameDialog
    title={t('roster-rename-club')}
    label={t('founding-name')}
    confirm={t('save')}
    value={club.name}
    save={rename}
    {close}
  />
{:else if dialog === 'leave'}
  <DeleteDialog
    about={{
      title: t('roster-leaving-title'),
      help: leavingHelp,
      confirm: t('roster-leaving-confirm'),
      cancel: t('roster-leaving-cancel'),
    }}
    done={t('roster-left')}
    remove={() => part(leave)}
    {close}
  />
{:else if dialog === 'delete'}
  <DeleteDialog
    about={{ title: t('roster-delete-title'), help: t('roster-delete-help') }}
    done={t('roster-deleted')}
    remove={() => part(remove)}
    {close}
  />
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
