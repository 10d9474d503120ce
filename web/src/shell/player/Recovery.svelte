<script lang="ts">
  import { api } from '../../api/client';
  import type { Me } from '../../api/types';
  import { t } from '../../i18n';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import { Task } from '../task.svelte';
  import { ago } from '../times';
  import { refreshPlayer } from './me.svelte';

  let { me }: { me: Me } = $props();
  let code = $state<string>();
  let replacing = $state(false);
  const task = new Task();

  async function make() {
    code = (await api.post('/api/me/recovery')).code;
    await refreshPlayer();
  }
</script>

<h2>{t('recovery-title')}</h2>
<p class="side-note">
  {me.recovery_made_at
    ? t('recovery-made', { when: ago(me.recovery_made_at) })
    : t('recovery-none')}
</p>
<button class="button" onclick={() => (me.recovery_made_at ? (replacing = true) : task.run(make))}>
  <Icon name="key" />{me.recovery_made_at ? t('recovery-replace') : t('recovery-make')}
</button>
<Problem message={task.error} />

{#if replacing}
  <ConfirmDialog
    about={{
      title: t('recovery-question-title'),
      help: t('recovery-question-help'),
      confirm: t('recovery-question-confirm'),
    }}
    act={make}
    close={() => (replacing = false)}
  />
{:else if code}
  <ShareDialog
    about={{
      title: t('recovery-sharing-title'),
      help: t('recovery-sharing-help'),
      link: t('recovery-sharing-link'),
    }}
    path="/pair#{code}"
    close={() => (code = undefined)}
  />
{/if}
