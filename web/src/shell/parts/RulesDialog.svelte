<script lang="ts">
  import type { AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    game: AnyGame;
    board: unknown;
    close: () => void;
  }
  let { title, game, board, close }: Props = $props();
</script>

<Dialog title={t('rules-of', { title })} {close} width={820}><game.Rules {board} /></Dialog>
