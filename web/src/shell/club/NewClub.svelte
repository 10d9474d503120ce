<script lang="ts">
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { settings } from '../device';
  import { refuseUnseen } from '../parts/fields';
  import Problem from '../parts/Problem.svelte';
  import { asPlayer } from '../player/me.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';

  let { close }: { close: () => void } = $props();
  const id = $props.id();
  const task = new Task();
  const body = $state({ name: '', own_name: settings.value.name });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const made = await asPlayer(() => api.post('/api/clubs', { body }), body.own_name);
      go(`/club/${made.id}`);
    });
  }
</script>

<Dialog title={t('founding-start')} {close} width={420}>
  <form {id} {onsubmit}>
    <label class="labelled">
      {t('founding-name')}
      <input
        class="field"
        required
        maxlength="40"
        data-autofocus
        bind:value={body.name}
        {@attach refuseUnseen}
      />
    </label>
    <label class="labelled">
      {t('founding-own-name')}
      <input
        class="field"
        required
        maxlength="40"
        bind:value={body.own_name}
        {@attach refuseUnseen}
      />
    </label>
  </form>
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button primary" form={id} aria-busy={task.busy}>{t('founding-confirm')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 12px;
  }
</style>
