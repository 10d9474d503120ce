<script lang="ts">
  import { tables } from '../../api/http';
  import Dialog from '../../ui/Dialog.svelte';
  import { changeSettings, forgetTable, keysOf, updateKeys } from '../device';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { IconName } from '../parts/icons';
  import NameDialog from '../parts/NameDialog.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import Preferences from './Preferences.svelte';
  import type { AtTable } from './props';
  import { transferPath } from './transfer';

  interface Props extends AtTable {
    undoTurn?: (() => void) | null;
    showPlayers?: () => void;
    close: () => void;
  }
  let { connection, table, undoTurn, showPlayers, close }: Props = $props();
  let sharing = $state.raw<{ about: typeof text.invite; path: string }>();
  let deleting = $state(false);
  let renaming = $state(false);
  const task = new Task();

  function closeAnd(then: () => void) {
    close();
    then();
  }

  function invite() {
    sharing = {
      about: table.status === 'waiting' ? text.invite : text.watch,
      path: `/t/${table.id}`,
    };
  }

  /** The host's role goes along with the last seat at this device. */
  function move(seat: number | null) {
    const roles = seat !== null && table.host && table.held.length === 1 ? [seat, null] : [seat];
    void task.run(async () => {
      const tokens = roles.map((role) => connection.tokenOf(role));
      sharing = { about: text.transfer, path: await transferPath(table.id, tokens) };
    });
  }

  async function remove() {
    const { id } = table;
    await tables.remove(id, connection.tokenOf(null));
    forgetTable(id);
  }

  async function rename(name: string) {
    await tables.rename(table.id, name, connection.token);
    changeSettings({ name: name.trim() });
    close();
  }

  function setGuided(on: boolean) {
    updateKeys(table.id, (keys) => (keys.tips = on ? [] : undefined));
  }
</script>

{#snippet item(icon: IconName, label: string, onclick: () => void)}
  <li><button {onclick}><Icon name={icon} />{label}</button></li>
{/snippet}

{#if sharing}
  <ShareDialog {...sharing} {close} />
{:else if renaming}
  <NameDialog
    title={text.menu.rename}
    label={text.lobby.name}
    confirm={text.menu.save}
    save={rename}
    {close}
  />
{:else if deleting}
  <DeleteDialog about={text.menu} {remove} {close} />
{:else}
  <Dialog title={text.menu.title} {close} width={420}>
    <ul class="bare-list">
      {#if undoTurn}{@render item('undoTurn', text.table.undoTurn, () => closeAnd(undoTurn))}{/if}
      {#if showPlayers}
        {@render item('people', text.panel.players, () => closeAnd(showPlayers))}
      {/if}
      {@render item('link', text.menu.invite, invite)}
      {#if table.held.length === 1}
        {@render item('person', text.menu.rename, () => (renaming = true))}
      {/if}
      {#each table.held as seat (seat)}
        {@render item(
          'device',
          table.held.length > 1
            ? text.menu.moveSeatOf(connection.nameOf(seat))
            : text.menu.moveSeat,
          () => move(seat),
        )}
      {:else}
        {#if table.host}{@render item('device', text.menu.moveHost, () => move(null))}{/if}
      {/each}
      {#if table.crew}
        <li><a href="/crew/{table.crew}"><Icon name="trophy" />{text.crew.book}</a></li>
      {/if}
      {#if table.host}{@render item('trash', text.menu.delete, () => (deleting = true))}{/if}
      <li><a href="/"><Icon name="home" />{text.allGames}</a></li>
    </ul>
    <Problem message={task.error} />
    <h3 class="small-heading">{text.menu.thisDevice}</h3>
    <label class="check-row">
      <input
        type="checkbox"
        checked={Boolean(keysOf(table.id).tips)}
        onchange={(event) => setGuided(event.currentTarget.checked)}
      />
      {text.guide.offer}
    </label>
    <Preferences />
  </Dialog>
{/if}

<style>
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
