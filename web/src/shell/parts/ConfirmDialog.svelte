<!-- Asks before something that cannot be taken back. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    help: string;
    confirm: string;
    cancel?: string;
  }
</script>

<script lang="ts">
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../task.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    about: Question;
    act: () => Promise<unknown>;
    close: () => void;
  }
  let { about, act, close }: Props = $props();
  const task = new Task();
</script>

<Dialog title={about.title} {close} width={420}>
  {about.help}
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button" data-autofocus onclick={close}>{about.cancel ?? t('cancel')}</button>
    <button
      class="button primary"
      aria-busy={task.busy}
      onclick={() => task.run(() => act().then(close))}
    >
      {about.confirm}
    </button>
  {/snippet}
</Dialog>
