<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Note from '../parts/Note.svelte';
  import Problem from '../parts/Problem.svelte';
  import type { Question } from './question.svelte';

  interface Props {
    question: Question;
    title: string;
    ask: string;
    aside?: string;
    explore: () => void;
    close: () => void;
    /** The way on to the next question. */
    children: Snippet;
  }
  let { question, title, ask, aside, explore, close, children }: Props = $props();
  const { answer, task } = $derived(question);
</script>

<Note icon="target" {title} {close}>
  <div class="question">
    <p role="status" class={{ right: answer?.right, wrong: answer && !answer.solution }}>
      {task.busy ? t('question-judging') : (answer?.says ?? ask)}
      {#if aside}<span class="side-note">{aside}</span>{/if}
    </p>
    <Problem message={task.error} />
    <div class="button-row">
      {#if question.solution}
        <button class="button small" onclick={explore}>{t('question-explore')}</button>
      {:else}
        <button class="button small" onclick={() => question.try(null)}>
          {t('question-show')}
        </button>
      {/if}
      {@render children()}
    </div>
  </div>
</Note>

<style>
  .question {
    display: flex;
    align-items: center;
    gap: 4px 16px;
    min-height: 60px;
  }
  p {
    flex: 1;
    margin: 0;
    font-size: 16px;
    line-height: 1.2;
  }
  .side-note {
    display: block;
  }
  .right {
    color: #1a6a35;
  }
  .wrong {
    color: #a3221b;
  }
  @media (max-width: 700px) {
    .question {
      flex-direction: column;
      align-items: stretch;
    }
    p {
      font-size: 15px;
    }
  }
</style>
