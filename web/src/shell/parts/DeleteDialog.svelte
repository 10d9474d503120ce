<!-- Asks before deleting what this page shows, and then goes home. -->
<script lang="ts">
  import { ApiError } from '../../api/http';
  import Dialog from '../../ui/Dialog.svelte';
  import { announce } from '../notices.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import Problem from './Problem.svelte';

  interface Props {
    about: { deleteTitle: string; deleteHelp: string; deleted: string };
    remove: () => Promise<unknown>;
    close: () => void;
  }
  let { about, remove, close }: Props = $props();
  const task = new Task();

  async function confirm() {
    const { deleted } = about;
    await remove().catch((error) => {
      // An earlier try may have worked, and only its answer been lost.
      if (!(error instanceof ApiError && error.code === 'not_found')) throw error;
    });
    announce(deleted);
    go('/');
  }
</script>

<Dialog title={about.deleteTitle} {close} width={420}>
  {about.deleteHelp}
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button" data-autofocus onclick={close}>{text.menu.keep}</button>
    <button class="button primary" onclick={() => task.run(confirm)}>
      {text.menu.deleteConfirm}
    </button>
  {/snippet}
</Dialog>
