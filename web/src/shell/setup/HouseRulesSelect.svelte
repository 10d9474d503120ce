<!-- Shows only if the club keeps house rules for this game. -->
<script lang="ts">
  import type { Club } from '../../api/types';
  import { t } from '../../i18n';

  let {
    club,
    game,
    chosen = $bindable(),
  }: { club: Club; game: string; chosen: string | null } = $props();
  const kept = $derived(club.house_rules.filter((rules) => rules.game === game));
</script>

{#if kept.length || chosen}
  <label class="labelled">
    {t('house-rules-title')}
    <select class="field" bind:value={chosen}>
      <option value={null}>{t('house-rules-standard')}</option>
      {#each kept as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  label {
    margin-top: 10px;
  }
</style>
