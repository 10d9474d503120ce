<script lang="ts">
  import type { Schemas } from '../../api/types';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import HintBadge from '../../ui/HintBadge.svelte';
  import { reasonText, remarksText } from '../coach/remarks';
  import Note from '../parts/Note.svelte';

  interface Props {
    game: AnyGame;
    frame: AnyFrame;
    hints: Schemas['HintedMove'][];
    act: (action: string, ...then: string[]) => void;
    close: () => void;
  }
  let { game, frame, hints, act, close }: Props = $props();

  // Two hints may begin with the same action.
  const gestures = $derived(
    hints.map(({ action, then, grade }) => ({ action: [action, ...then].join(), grade })),
  );
</script>

<Note icon="hint" title={t('hints-title')} {close}>
  <ol class="bare-list">
    {#each hints as { action, then, why, remarks, sequel }, rank (rank)}
      <li>
        <button onclick={() => act(action, ...then)}>
          <span class="rank"><HintBadge hints={gestures} action={gestures[rank].action} /></span>
          <strong>{game.describeAction(action, frame, then)}</strong>
          <span class="side-note">
            <b>{reasonText(why, [action, ...then], game, frame)}</b>
            {#if sequel}
              {t('hints-sequel', {
                move: game.describeAction(sequel.action, { ...frame, view: sequel.view }),
              })}
            {/if}
            {remarksText(remarks, game, frame)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
</Note>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
  }
  button {
    display: grid;
    grid-template-columns: 18px 1fr;
    align-content: start;
    gap: 0 16px;
    width: 100%;
    height: 100%;
    padding: 4px 6px;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 15px;
    line-height: 1.15;
    outline-offset: -3px;
    text-align: left;
  }
  button:hover {
    background: var(--paper);
  }
  .side-note {
    font-size: 14px;
  }
  .rank {
    position: relative;
    top: 6px;
    grid-row: span 2;
  }
  b {
    color: var(--ink);
    font-weight: 400;
  }
</style>
