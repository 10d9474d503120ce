<script lang="ts">
  import { api } from '../../api/client';
  import type { Me } from '../../api/types';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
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

<h2>{text.recovery.title}</h2>
<p class="side-note">
  {me.recovery_made_at ? text.recovery.made(me.recovery_made_at) : text.recovery.none}
</p>
<button class="button" onclick={() => (me.recovery_made_at ? (replacing = true) : task.run(make))}>
  <Icon name="key" />{me.recovery_made_at ? text.recovery.replace : text.recovery.make}
</button>
<Problem message={task.error} />

{#if replacing}
  <ConfirmDialog about={text.recovery.question} act={make} close={() => (replacing = false)} />
{:else if code}
  <ShareDialog about={text.recovery.sharing} path="/pair#{code}" close={() => (code = undefined)} />
{/if}
