<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import type { AnyFrame, AnyGame } from '../../games/registry';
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
  import { text } from '../text';
  import { coachText, reasonText } from '../text/coach';
  import { openNextPuzzle, puzzlePath } from './puzzles';
  import { Question, type Answer } from './question.svelte';
  import QuestionNote from './QuestionNote.svelte';

  interface Props {
    puzzle: Schemas['PuzzleListing'];
    game: AnyGame;
    position: AnyFrame;
  }
  let { puzzle, game, position }: Props = $props();
  const words = coachText.puzzle;
  const { title, cooperative } = $derived(listingOf(puzzle.game));
  const question = untrack(() => new Question(position, judge));
  const leaving = new Task();
  let rating = $derived(puzzle.rating);
  let said = $state<string | null>(null);
  let dialog = $state<'rules' | 'link' | null>(null);

  async function judge(move: string[] | null): Promise<Answer> {
    await ensurePlayer();
    const body = { action: move?.[0] ?? null, then: move?.slice(1) };
    const result = await api.post('/api/puzzles/{id}/attempts', { ...byId(puzzle.id), body });
    const { right, solution } = result;
    const describe = ([action, ...then]: string[]) => game.describeAction(action, position, then);
    rating = result.rating;
    if (!solution) return { right, says: words.wrong(describe(move!)) };
    const best = [solution.answers[0], ...solution.then.slice(0, 1)];
    const says = [
      right ? words.right : coachText.question.solution(describe(best)),
      reasonText(solution.why, best, game, position),
      words.lead(solution, { game, team: cooperative }),
    ];
    return { right, says: says.join(' '), solution: (right ? move! : best)[0] };
  }

  const explore = () => go(`/replay/${puzzle.id}?step=${puzzle.step}&analyse`);
  const next = () => leaving.run(() => openNextPuzzle(puzzle.game, puzzle.id).catch(complain));
</script>

<Title parts={[words.title, title]} />

<Stage step={puzzle.step} busy={question.task.busy}>
  {#snippet bar()}
    <Bar
      {title}
      line={question.solution ? words.over : (said ?? game.prompt(position))}
      seat={position.toMove}
      urgent={!question.solution}
      home
    >
      <Tool icon="rules" label={text.rules} onclick={() => (dialog = 'rules')} />
      <Tool icon="link" label={words.sharing.title} wordless onclick={() => (dialog = 'link')} />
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
      title={words.title}
      ask={words.ask(position.seats[position.seat ?? 0].name)}
      aside="{words.difficulty(puzzle.difficulty)} · {words.rating(rating, rating - puzzle.rating)}"
      {explore}
      close={() => go(`/coach/${puzzle.game}`)}
    >
      <button class={['button small', { primary: question.solution }]} onclick={next}>
        {question.solution || puzzle.solved !== null ? words.next : coachText.question.skip}
      </button>
    </QuestionNote>
  {/snippet}
</Stage>

{#if dialog === 'rules'}
  <RulesDialog {title} {game} board={position.board} close={() => (dialog = null)} />
{:else if dialog === 'link'}
  <ShareDialog about={words.sharing} path={puzzlePath(puzzle.id)} close={() => (dialog = null)} />
{/if}
