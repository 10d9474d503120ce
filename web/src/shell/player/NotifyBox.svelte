<script lang="ts">
  import { t } from '../../i18n';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { canNotify, isSubscribed, setNotify, wantsNotices } from './push';

  let { label = t('preferences-notify') }: { label?: string } = $props();
  const task = new Task();
  let tabOnly = $state(false);

  async function change(box: HTMLInputElement) {
    const wanted = box.checked;
    await task.run(async () => {
      await setNotify(wanted);
      if (wanted && !wantsNotices()) throw new Error(t('preferences-blocked'));
    });
    box.checked = wantsNotices();
    tabOnly = box.checked && !task.busy && !isSubscribed();
  }
</script>

<label class="check-row">
  <input
    type="checkbox"
    disabled={!canNotify}
    checked={wantsNotices()}
    onchange={(event) => change(event.currentTarget)}
  />
  <span>
    {label}
    <small class="side-note">
      {#if !canNotify}
        {isSecureContext ? t('preferences-needs-installing') : t('preferences-needs-https')}
      {:else}
        {tabOnly ? t('preferences-tab-only') : t('preferences-notify-help')}
      {/if}
    </small>
  </span>
</label>
<Problem message={task.error} />
