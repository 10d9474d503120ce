<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { signed } from '../../i18n/format';
  import { settings } from '../device';
  import { complain } from '../notices.svelte';
  import Bar from '../parts/Bar.svelte';
  import RulesDialog from '../parts/RulesDialog.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import Stage from '../parts/Stage.svelte';
  import Title from '../parts/Title.svelte';
  import Tool from '../parts/Tool.svelte';
  import { ensurePlayer } from '../player/me.svelte';
  import { go } from '../router.svelte';
  import { listingOf } from '../server';
  import { Task } from '../task.svelte';
  import { lossOf } from './costs';
  import { openNextPuzzle, puzzlePath } from './puzzles';
  import { Question, type Answer } from './question.svelte';
  import QuestionNote from './QuestionNote.svelte';
  import { reasonText } from './remarks';

  interface Props {
    puzzle: Schemas['PuzzleListing'];
    game: AnyGame;
    position: AnyFrame;
  }
  let { puzzle, game, position }: Props = $props();
  const { title, cooperative } = $derived(listingOf(puzzle.game));
  const question = untrack(() => new Question(position, judge));
  const leaving = new Task();
  let rating = $derived(puzzle.rating);
  const ratingText = $derived(
    rating === puzzle.rating
      ? t('puzzle-rating', { rating: String(rating) })
      : t('puzzle-rating-changed', {
          rating: String(rating),
          change: signed(rating - puzzle.rating),
        }),
  );
  let said = $state<string | null>(null);
  let dialog = $state<'rules' | 'link' | null>(null);

  async function judge(move: string[] | null): Promise<Answer> {
    await ensurePlayer();
    const body = { action: move?.[0] ?? null, then: move?.slice(1) };
    const result = await api.post('/api/puzzles/{id}/attempts', { ...byId(puzzle.id), body });
    const { right, solution } = result;
    const describe = ([action, ...then]: string[]) => game.describeAction(action, position, then);
    rating = result.rating;
    if (!solution) return { right, says: t('puzzle-wrong', { move: describe(move!) }) };
    const best = [solution.answers[0], ...solution.then.slice(0, 1)];
    const loss = lossOf(solution, { game, team: cooperative });
    const says = [
      right ? t('puzzle-right') : t('question-solution', { move: describe(best) }),
      reasonText(solution.why, best, game, position),
      loss ? t('puzzle-lead', { loss }) : t('puzzle-lead-small'),
    ];
    return { right, says: says.join(' '), solution: (right ? move! : best)[0] };
  }

  const explore = () => go(`/replay/${puzzle.id}?step=${puzzle.step}&analyse`);
  const next = () => leaving.run(() => openNextPuzzle(puzzle.game, puzzle.id).catch(complain));
</script>

<Title parts={[t('puzzle-title'), title]} />

<Stage step={puzzle.step} busy={question.task.busy}>
  {#snippet bar()}
    <Bar
      {title}
      line={question.solution ? t('puzzle-over') : (said ?? game.prompt(position))}
      seat={position.toMove}
      urgent={!question.solution}
      home
    >
      <Tool icon="rules" label={t('rules')} onclick={() => (dialog = 'rules')} />
      <Tool
        icon="link"
        label={t('puzzle-sharing-title')}
        wordless
        onclick={() => (dialog = 'link')}
      />
    </Bar>
  {/snippet}

  {#snippet board()}
    <!-- Afresh once answered, so that no half-made choice stays open. -->
    {#key question.solution}
      <game.Board
        frame={question.frame}
        hints={question.hints}
        pace={settings.value.pace}
        pointing={null}
        act={(...move) => question.try(move)}
        hurry={() => {}}
        say={(prompt) => (said = prompt)}
      />
    {/key}
  {/snippet}

  {#snippet panels()}
    <QuestionNote
      {question}
      title={t('puzzle-title')}
      ask={t('puzzle-ask', { name: position.seats[position.seat ?? 0].name })}
      aside="{t('puzzle-difficulty', { difficulty: String(puzzle.difficulty) })} · {ratingText}"
      {explore}
      close={() => go(`/coach/${puzzle.game}`)}
    >
      <button class={['button small', { primary: question.solution }]} onclick={next}>
        {question.solution || puzzle.solved !== null ? t('puzzle-next') : t('question-skip')}
      </button>
    </QuestionNote>
  {/snippet}
</Stage>

{#if dialog === 'rules'}
  <RulesDialog {title} {game} board={position.board} close={() => (dialog = null)} />
{:else if dialog === 'link'}
  <ShareDialog
    about={{
      title: t('puzzle-sharing-title'),
      help: t('puzzle-sharing-help'),
      link: t('puzzle-sharing-link'),
    }}
    path={puzzlePath(puzzle.id)}
    close={() => (dialog = null)}
  />
{/if}
