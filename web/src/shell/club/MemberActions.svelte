<script lang="ts">
  import { api } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import NameDialog from '../parts/NameDialog.svelte';
  import Problem from '../parts/Problem.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { isMe, type AtClub } from './connection.svelte';

  let { club, connection, member }: AtClub & { member: Schemas['ClubMember'] } = $props();
  const params = $derived({ path: { id: club.id, player: member.player } });
  const own = $derived(isMe(member.player));
  const task = new Task();
  let dialog = $state<'name' | 'remove' | null>(null);
  const close = () => (dialog = null);

  const change = (body: Schemas['ChangeMember']) =>
    connection.change(api.patch('/api/clubs/{id}/members/{player}', { params, body }));

  async function remove() {
    const roster = `/club/${club.id}/members`;
    await connection.change(
      api.delete('/api/clubs/{id}/members/{player}', { params }).catch(ifGone),
    );
    go(roster, { replace: true });
  }
</script>

<div class="button-row">
  {#if own || club.organiser}
    <button class="button small" onclick={() => (dialog = 'name')}>{t('roster-rename')}</button>
  {/if}
  {#if club.organiser}
    <button
      class="button small"
      onclick={() => task.run(() => change({ organiser: !member.organiser }))}
    >
      {member.organiser ? t('roster-demote') : t('roster-promote')}
    </button>
    {#if !own}
      <button class="button small" onclick={() => (dialog = 'remove')}>{t('roster-remove')}</button>
    {/if}
  {/if}
  <Problem message={task.error} />
</div>

{#if dialog === 'name'}
  <NameDialog
    title={t('roster-rename')}
    label={t('standings-name')}
    confirm={t('save')}
    value={member.name}
    save={(name) => change({ name }).then(close)}
    {close}
  />
{:else if dialog === 'remove'}
  <ConfirmDialog
    about={{
      title: t('roster-removing-title', { name: member.name }),
      help: t('roster-removing-help'),
      confirm: t('roster-removing-confirm'),
    }}
    act={remove}
    {close}
  />
{/if}
