<!-- What matters only when people play from their own devices. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { refuseUnseen } from '../parts/fields';
  import PaceSelect from './PaceSelect.svelte';

  let {
    title = $bindable(),
    days = $bindable(),
    timed,
  }: { title: string; days: number | null; timed: boolean } = $props();
</script>

<div>
  <label class="labelled">
    {t('table-name-label')}
    <input
      class="field"
      maxlength="40"
      placeholder={t('table-name-optional')}
      bind:value={title}
      {@attach refuseUnseen}
    />
  </label>
  {#if timed}<PaceSelect bind:days />{/if}
</div>
{#if timed && days}<p class="side-note">{t('setup-time-help')}</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px;
    margin-top: 14px;
  }
  p {
    margin: 6px 0 0;
  }
</style>
