<script lang="ts">
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import { canNotify, isSubscribed, setNotify, wantsNotices } from './push';

  let { label = text.preferences.notify }: { label?: string } = $props();
  const task = new Task();
  let tabOnly = $state(false);

  async function change(box: HTMLInputElement) {
    const wanted = box.checked;
    await task.run(async () => {
      await setNotify(wanted);
      if (wanted && !wantsNotices()) throw new Error(text.preferences.blocked);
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
        {isSecureContext ? text.preferences.needsInstalling : text.preferences.needsHttps}
      {:else}
        {tabOnly ? text.preferences.tabOnly : text.preferences.notifyHelp}
      {/if}
    </small>
  </span>
</label>
<Problem message={task.error} />
