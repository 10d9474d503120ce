<script lang="ts">
  import { t } from '../../i18n';

  const DAYS = [1, 2, 3, 7, 14];

  let { days = $bindable() }: { days: number | null } = $props();
</script>

<label class="labelled">
  {t('setup-time')}
  <select class="field" bind:value={days}>
    <option value={null}>{t('setup-no-limit')}</option>
    {#each DAYS as choice (choice)}<option value={choice}>
        {t('setup-days', { days: choice })}
      </option>{/each}
  </select>
</label>
