<!-- Asks before deleting what this page shows, and then goes home. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { announce } from '../notices.svelte';
  import { go } from '../router.svelte';
  import ConfirmDialog, { type Question } from './ConfirmDialog.svelte';

  interface Props {
    about: Pick<Question, 'title' | 'help'> & Partial<Question>;
    /** Said afterwards. */
    done: string;
    remove: () => Promise<unknown>;
    close: () => void;
  }
  let { about, done, remove, close }: Props = $props();
  const question = $derived({
    confirm: t('delete-confirm'),
    cancel: t('delete-cancel'),
    ...about,
  });

  async function act() {
    const deleted = done;
    await remove();
    announce(deleted);
    go('/', { replace: true });
  }
</script>

<ConfirmDialog about={question} {act} {close} />
