<!-- A marked move. The better one stays hidden until it is asked for. -->
<script lang="ts">
  import { t } from '../../i18n';
  import type { Viewer } from '../replay/viewer.svelte';
  import { lossOf } from './costs';
  import Move from './Move.svelte';
  import { reasonText, remarksText } from './remarks';
  import type { Mark } from './reviewer.svelte';

  interface Props {
    viewer: Viewer;
    mark: Mark;
    ask: () => void;
    explore: (move: string[]) => void;
  }
  let { viewer, mark, ask, explore }: Props = $props();
  const { game } = $derived(viewer);
  const loss = $derived(lossOf(mark, viewer));
  let shown = $state(false);
</script>

<Move {viewer} move={mark} grade={mark.grade}>
  {#snippet children(frame)}
    {#if loss}<p class="side-note">{t('review-cost', { loss })}</p>{/if}
    {#if shown}
      <button class="better" title={t('review-try-better')} onclick={() => explore([mark.better])}>
        <b>{t('review-better', { move: game.describeAction(mark.better, frame) })}</b>
        {reasonText(mark.why, [mark.better], game, frame)}
        <u>{t('review-try-better')}</u>
      </button>
      <p class="side-note">
        {mark.remarks ? remarksText(mark.remarks, game, frame) : mark.reason}
      </p>
    {:else}
      <div class="button-row">
        <button class="button small" onclick={ask}>{t('review-find')}</button>
        <button class="button small" onclick={() => (shown = true)}>
          {t('question-show')}
        </button>
      </div>
    {/if}
  {/snippet}
</Move>

<style>
  .better {
    display: grid;
    width: 100%;
    margin-bottom: 6px;
    padding: 6px 10px;
    border: 0;
    border-radius: 8px;
    background: #e2f2e3;
    font-size: 15px;
    text-align: left;
  }
  .button-row {
    gap: 6px;
  }
  .button {
    padding-inline: 6px;
    font-size: 14px;
  }
</style>
