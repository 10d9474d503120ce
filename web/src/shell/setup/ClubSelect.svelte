<!-- Shows only to someone who is in a club. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { player } from '../player/me.svelte';

  let { club, change }: { club: string | null; change: (club: string | null) => void } = $props();
</script>

{#if player.me?.clubs.length}
  <label>
    {t('club-label')}
    <select class="field" bind:value={() => club, change}>
      <option value={null}>{t('club-none')}</option>
      {#each player.me.clubs as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    margin-bottom: 10px;
  }
</style>
