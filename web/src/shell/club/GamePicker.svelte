<script lang="ts">
  import type { GameListing } from '../../api/types';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import Cover from '../parts/Cover.svelte';
  import Problem from '../parts/Problem.svelte';
  import { offered } from '../server';

  interface Props {
    games?: GameListing[];
    pick: (game: string) => void;
    error?: string | null;
    close: () => void;
  }
  let { games = offered.games, pick, error = null, close }: Props = $props();
</script>

<Dialog title={t('club-tables-which')} {close} width={420}>
  {#each games as { name, title } (name)}
    <button onclick={() => pick(name)}><span><Cover game={name} /></span>{title}</button>
  {/each}
  <Problem message={error} />
</Dialog>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    padding: 6px;
    border: 0;
    border-radius: 12px;
    background: none;
    font: 700 22px var(--serif);
    text-align: left;
  }
  button:hover {
    background: var(--paper);
  }
  span {
    flex: none;
    width: 112px;
    overflow: hidden;
    border-radius: 8px;
  }
</style>
