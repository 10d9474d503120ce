<!-- Asks before deleting what this page shows, and then goes home. -->
<script lang="ts">
  import { announce } from '../notices.svelte';
  import { go } from '../router.svelte';
  import { text } from '../text';
  import ConfirmDialog from './ConfirmDialog.svelte';

  interface Props {
    about: {
      deleteTitle: string;
      deleteHelp: string;
      deleted: string;
      deleteConfirm?: string;
      keep?: string;
    };
    remove: () => Promise<unknown>;
    close: () => void;
  }
  let { about, remove, close }: Props = $props();
  const question = $derived({
    title: about.deleteTitle,
    help: about.deleteHelp,
    confirm: about.deleteConfirm ?? text.menu.deleteConfirm,
    cancel: about.keep ?? text.menu.keep,
  });

  async function act() {
    const { deleted } = about;
    await remove();
    announce(deleted);
    go('/', { replace: true });
  }
</script>

<ConfirmDialog about={question} {act} {close} />
