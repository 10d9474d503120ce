<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import { api, byId } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { ratedLabel } from '../club/labels';
  import { isRatedPlay } from '../club/rated';
  import { notesOn, updateNotes } from '../device';
  import { announce } from '../notices.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { IconName } from '../parts/icons';
  import NameDialog from '../parts/NameDialog.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import { changeSettings } from '../player/me.svelte';
  import PairDialog from '../player/PairDialog.svelte';
  import Preferences from '../player/Preferences.svelte';
  import { Task } from '../task.svelte';
  import type { AtTable } from './props';
  import { transferPath } from './transfer';

  interface Props extends AtTable {
    undoTurn?: (() => void) | null;
    showPlayers?: () => void;
    showRules?: (() => void) | null;
    close: () => void;
  }
  let { connection, table, undoTurn, showPlayers, showRules, close }: Props = $props();
  let sharing = $state.raw<{
    about: ComponentProps<typeof ShareDialog>['about'];
    path: string;
    seat?: number;
  }>();
  let dialog = $state<'name' | 'title' | 'pair' | 'delete' | null>(null);
  let resigning = $state<number | null>(null);
  const shared = $derived(table.held.length > 1);
  const inPlay = $derived(
    table.status === 'playing' ? table.held.filter((seat) => !table.seats[seat].resigned) : [],
  );
  const task = new Task();

  function closeAnd(then: () => void) {
    close();
    then();
  }

  function invite() {
    const open = table.status === 'waiting' || table.seats.some(({ freed }) => freed);
    const about = table.club
      ? {
          title: t('club-table-sharing-title'),
          help: t('club-table-sharing-help'),
          link: t('club-table-sharing-link'),
        }
      : open
        ? { title: t('invite-title'), help: t('invite-help'), link: t('invite-link') }
        : { title: t('watch-title'), help: t('watch-help'), link: t('watch-link') };
    sharing = { about, path: `/t/${table.id}` };
  }

  function handOver(seat: number) {
    const about = {
      title: t('transfer-title', { name: connection.nameOf(seat) }),
      help: t('transfer-help', { name: connection.nameOf(seat) }),
      link: t('transfer-link'),
    };
    void task.run(
      async () => (sharing = { about, seat, path: await transferPath(table.id, seat) }),
    );
  }

  async function rename(name: string) {
    await api.put('/api/tables/{id}/name', { ...byId(table.id), body: { name } });
    if (!table.club) changeSettings({ name: name.trim() });
    close();
  }

  function setGuided(on: boolean) {
    updateNotes(table.id, (notes) => (notes.tips = on ? [] : undefined));
  }

  $effect(() => {
    const seat = sharing?.seat;
    if (seat === undefined || table.held.includes(seat)) return;
    untrack(() => announce(t('menu-handed-over', { name: connection.nameOf(seat) })));
    close();
  });

  const retitle = (title: string | null) =>
    api.put('/api/tables/{id}/title', { ...byId(table.id), body: { title } });
</script>

{#snippet item(icon: IconName, label: string, onclick: () => void)}
  <li><button {onclick}><Icon name={icon} />{label}</button></li>
{/snippet}

{#if sharing}
  <ShareDialog about={sharing.about} path={sharing.path} {close} />
{:else if dialog === 'name'}
  <NameDialog
    title={t('menu-rename')}
    label={t('lobby-name')}
    confirm={t('save')}
    value={table.seats[table.held[0]]?.default_name ? '' : connection.nameOf(table.held[0] ?? null)}
    save={rename}
    {close}
  />
{:else if dialog === 'title'}
  <NameDialog
    title={t('table-name-change')}
    label={t('table-name-label')}
    confirm={t('save')}
    value={table.title ?? ''}
    optional
    save={(title) => retitle(title.trim() || null).then(close)}
    {close}
  />
{:else if dialog === 'pair'}
  <PairDialog {close} />
{:else if dialog === 'delete'}
  <DeleteDialog
    about={{ title: t('menu-delete-title'), help: t('menu-delete-help') }}
    done={t('menu-deleted')}
    remove={() => api.delete('/api/tables/{id}', byId(table.id)).catch(ifGone)}
    {close}
  />
{:else if resigning !== null}
  {const seat = $derived(resigning)}
  <ConfirmDialog
    about={{
      title: t('resign-question-title', { name: connection.nameOf(seat) }),
      help: t('resign-question-help'),
      confirm: t('resign-question-confirm'),
      cancel: t('resign-question-cancel'),
    }}
    act={() => api.post('/api/tables/{id}/resign', { ...byId(table.id), body: { seat } })}
    {close}
  />
{:else}
  <Dialog title={t('menu-title')} {close} width={420}>
    {#if table.club}<p class="side-note">{ratedLabel(table.unrated)}</p>{/if}
    <ul class="bare-list">
      {#if undoTurn}{@render item('undoTurn', t('table-undo-turn'), () => closeAnd(undoTurn))}{/if}
      {#if showPlayers}
        {@render item('people', t('panel-players'), () => closeAnd(showPlayers))}
      {/if}
      {#if showRules}{@render item('rules', t('rules'), showRules)}{/if}
      {@render item('link', t('menu-invite'), invite)}
      {#if table.held.length === 1}
        {@render item('person', t('menu-rename'), () => (dialog = 'name'))}
      {/if}
      {#if table.host}{@render item(
          'pencil',
          t('table-name-change'),
          () => (dialog = 'title'),
        )}{/if}
      {#if connection.isMember}{@render item(
          'device',
          t('pairing-add'),
          () => (dialog = 'pair'),
        )}{/if}
      {#each shared ? table.held.slice(table.club ? 1 : 0) : [] as seat (seat)}
        {@render item('person', t('menu-hand-over', { name: connection.nameOf(seat) }), () =>
          handOver(seat),
        )}
      {/each}
      {#each inPlay as seat (seat)}
        {@render item(
          'flag',
          shared ? t('resign-of', { name: connection.nameOf(seat) }) : t('resign-own'),
          () => (resigning = seat),
        )}
      {/each}
      {#if table.crew}
        <li><a href="/crew/{table.crew}"><Icon name="trophy" />{t('crew-book')}</a></li>
      {/if}
      {#if table.club}
        <li><a href="/club/{table.club}"><Icon name="people" />{t('club-table-to-club')}</a></li>
      {/if}
      {#if table.host && !isRatedPlay(table)}{@render item(
          'trash',
          t('menu-delete'),
          () => (dialog = 'delete'),
        )}{/if}
      <li><a href="/"><Icon name="home" />{t('all-games')}</a></li>
    </ul>
    <Problem message={task.error} />
    <h3 class="small-heading">{t('preferences-title')}</h3>
    <label class="check-row">
      <input
        type="checkbox"
        checked={Boolean(notesOn(table.id).tips)}
        onchange={(event) => setGuided(event.currentTarget.checked)}
      />
      {t('guide-offer')}
    </label>
    <Preferences />
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 4px;
  }
  li > * {
    display: flex;
    align-items: center;
    gap: 12px;
    width: calc(100% + 16px);
    min-height: 42px;
    margin: 0 -8px;
    padding: 0 8px;
    border: 0;
    border-radius: 10px;
    background: none;
    color: inherit;
    text-align: left;
    text-decoration: none;
  }
  li > :hover {
    background: var(--paper);
  }
</style>
