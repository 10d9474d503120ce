<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { api, byId } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import { t } from '../../i18n';
  import { Coaching } from '../coach/coaching.svelte';
  import type { Place } from '../coach/line.svelte';
  import QuestionNote from '../coach/QuestionNote.svelte';
  import Ratings from '../coach/Ratings.svelte';
  import Review from '../coach/Review.svelte';
  import { Reviewer, type Mark } from '../coach/reviewer.svelte';
  import { settings } from '../device';
  import { narrate } from '../frames';
  import { messageOf } from '../notices.svelte';
  import Bar from '../parts/Bar.svelte';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Drawer from '../parts/Drawer.svelte';
  import Mute from '../parts/Mute.svelte';
  import Note from '../parts/Note.svelte';
  import Passages from '../parts/Passages.svelte';
  import Problem from '../parts/Problem.svelte';
  import Results from '../parts/Results.svelte';
  import RulesDialog from '../parts/RulesDialog.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import ShareDialog from '../parts/ShareDialog.svelte';
  import Stage from '../parts/Stage.svelte';
  import Title from '../parts/Title.svelte';
  import Tool from '../parts/Tool.svelte';
  import { listingOf, titleOf } from '../server';
  import Controls from './Controls.svelte';
  import PlayOn from './PlayOn.svelte';
  import { fetchLog, type Viewer } from './viewer.svelte';

  type Section = 'log' | 'review';

  interface Props {
    viewer: Viewer;
    /** How the address opens it. */
    reviewing: boolean;
    analysing: boolean;
    held: number[];
  }
  let { viewer, reviewing, analysing, held }: Props = $props();
  const { replay, game } = $derived(viewer);
  const title = $derived(titleOf(replay.game));
  const stop = $derived(replay.stops[viewer.shown.index]);
  const position = $derived(viewer.shown.frame);
  const seat = $derived(position.seat);
  const path = $derived(
    `/replay/${replay.id}?step=${stop.step}${seat === null ? '' : `&seat=${seat}`}`,
  );
  const log = $derived(fetchLog(replay, seat));

  let section = $state<Section | null>(untrack(() => (reviewing ? 'review' : null)));
  let dialog = $state<'results' | 'rules' | 'link' | 'playOn' | 'delete' | null>(null);
  // Someone who played the game wants their own decisions first.
  let whose = $state(untrack(() => (held.length === 1 ? held[0] : seat)));
  let said = $state<string | null>(null);
  const reviewer = untrack(() => new Reviewer(replay.id));
  const coaching = untrack(() => new Coaching(viewer));
  const marks = $derived(reviewer.marks.filter((mark) => (whose ?? mark.seat) === mark.seat));
  const frame = $derived(coaching.frame ?? position);
  const latest = $derived(
    coaching.frame || game.isTelling?.(frame)
      ? undefined
      : narrate(game, frame, [{ ...stop, events: viewer.shown.events }])[0]?.sentences.join(' '),
  );
  // A narrow bar has room for one line, and what just happened says more than who is next.
  const narrow = new MediaQuery('max-width: 900px');
  const recalling = $derived(narrow.current && latest && stop.seat !== null && stop.seat !== seat);

  const line = $derived.by(() => {
    const describe = (action: string) => game.describeAction(action, position);
    if (coaching.question?.solution) return t('puzzle-over');
    if (coaching.frame) return said ?? game.prompt(frame);
    if (game.isTelling?.(frame)) return game.prompt(frame);
    if (stop.seat === null || stop.action === null) {
      if (replay.outcome?.conceded) return t('end-conceded');
      return frame.over ? game.prompt(frame) : t('replay-unfinished');
    }
    if (recalling && latest) return latest;
    const name = frame.seats[stop.seat].name;
    if (stop.seat !== seat) return t('replay-to-play', { name });
    const next = t('replay-next', { name, move: describe(stop.action) });
    const mark = reviewer.marks.find(({ step }) => step === stop.step);
    return mark ? t('review-graded', { grade: t(`grade-${mark.grade}`), line: next }) : next;
  });

  function explore(place: Place) {
    coaching.explore(place);
    if (narrow.current) section = null;
  }

  function ask(chosen: Mark[]) {
    void coaching.ask(chosen);
    section = null;
  }

  function endQuiz(goOn: boolean) {
    if (goOn) coaching.askNext();
    else coaching.quiz = undefined;
    if (!coaching.quiz) section = 'review';
  }

  function toggleAnalysis() {
    if (coaching.line) coaching.stopExploring();
    else explore({ step: stop.step, moves: [] });
  }

  function back() {
    if (coaching.line?.length) coaching.line.cut(coaching.line.length - 1);
    else viewer.goTo(viewer.index - 1);
  }

  function toggle(next: Section) {
    section = section === next ? null : next;
  }

  // Safari throws if the address changes many times a second.
  $effect(() => {
    const address = `${path}${section === 'review' || coaching.quiz ? '&review' : ''}${coaching.line ? '&analyse' : ''}`;
    const timer = setTimeout(() => history.replaceState(null, '', address), 350);
    return () => clearTimeout(timer);
  });
  untrack(() => analysing && toggleAnalysis());
  onDestroy(() => {
    viewer.pause();
    reviewer.leave();
  });
</script>

<Title parts={[t('replay-title'), title]} />

<Stage step={stop.step} busy={viewer.behind || Boolean(coaching.line?.busy)}>
  {#snippet bar()}
    <Bar
      {title}
      {line}
      seat={recalling ? null : frame.toMove}
      urgent={frame.actions.length > 0}
      aside={latest}
      home
    >
      {#if replay.outcome && stop.action === null}
        <Tool icon="trophy" label={t('end-results')} onclick={() => (dialog = 'results')} />
      {/if}
      <Mute />
      <Tool icon="rules" label={t('rules')} onclick={() => (dialog = 'rules')} />
      <Tool
        icon="search"
        label={t('analysis-tool')}
        expanded={Boolean(coaching.line)}
        onclick={toggleAnalysis}
      />
      {#each ['log', 'review'] as const as name (name)}
        <Tool
          icon={name === 'log' ? 'log' : 'chart'}
          label={t(`replay-panel-${name}`)}
          expanded={section === name}
          onclick={() => toggle(name)}
        />
      {/each}
    </Bar>
  {/snippet}

  {#snippet board()}
    <!-- Afresh once a question is answered, so that no half-made choice stays open. -->
    {#key coaching.question?.solution}
      <game.Board
        {frame}
        hints={coaching.hints}
        pace={settings.value.pace}
        pointing={null}
        act={(...move) => coaching.act(move)}
        hurry={() => viewer.hurry()}
        say={(prompt) => (said = prompt)}
      />
    {/key}
  {/snippet}

  {#snippet panels()}
    {const { line, analyser, quiz } = $derived(coaching)}
    {#if narrow.current && section}
      <!-- There is room for one panel. -->
    {:else if line && analyser}
      <Ratings
        {viewer}
        {line}
        {frame}
        {analyser}
        played={coaching.recorded}
        act={(action) => coaching.act([action])}
        close={toggleAnalysis}
      />
    {:else if quiz && !coaching.question}
      <Note
        icon="target"
        title={t('question-title', { number: quiz.index + 1, total: quiz.marks.length })}
        close={() => endQuiz(false)}
      >
        <div class="button-row">
          {t('question-away')}
          <button class="button small" onclick={() => coaching.stopExploring()}>
            {t('question-back')}
          </button>
        </div>
      </Note>
    {:else if quiz}
      {const { question, index, marks } = $derived(quiz)}
      <QuestionNote
        {question}
        title={t('question-title', { number: index + 1, total: marks.length })}
        ask={t('question-ask', {
          move: game.describeAction(marks[index].played, question.position),
        })}
        explore={() => explore({ step: marks[index].step, moves: [] })}
        close={() => endQuiz(false)}
      >
        <button
          class={['button small', { primary: question.solution }]}
          onclick={() => endQuiz(true)}
        >
          {index + 1 === marks.length
            ? t('question-finish')
            : question.solution
              ? t('question-next')
              : t('question-skip')}
        </button>
      </QuestionNote>
    {/if}
    <Drawer
      labels={{ log: t('replay-panel-log'), review: t('replay-panel-review') }}
      bind:open={section}
    >
      {#if section === 'review'}
        <Review {viewer} {reviewer} {marks} {held} {ask} {explore} bind:whose />
      {:else}
        {#await log then { entries }}
          {const passages = $derived(
            narrate(game, frame, entries).filter(({ step }) => step <= stop.step),
          )}
          <Scroller label={t('panel-log')} count={passages.length}>
            <Passages {passages} />
            {#if !passages.length}<p class="side-note">{t('table-empty-log')}</p>{/if}
          </Scroller>
        {:catch error}
          <Problem message={messageOf(error)} />
        {/await}
      {/if}
    </Drawer>
  {/snippet}

  {#snippet strip()}
    <Controls
      {viewer}
      {marks}
      {back}
      brief={narrow.current && Boolean(coaching.line ?? coaching.quiz)}
      inLine={Boolean(coaching.line?.length)}
      share={() => (dialog = 'link')}
      playOn={() => (dialog = 'playOn')}
      remove={() => (dialog = 'delete')}
    />
  {/snippet}
</Stage>

{#if dialog === 'rules'}
  <RulesDialog {title} {game} board={replay.board} close={() => (dialog = null)} />
{:else if dialog === 'results' && replay.outcome}
  <Results
    {game}
    frame={position}
    outcome={replay.outcome}
    seats={replay.seats}
    listing={listingOf(replay.game)}
    close={() => (dialog = null)}
  />
{:else if dialog === 'link'}
  <ShareDialog
    about={{
      title: t('replay-sharing-title'),
      help: t('replay-sharing-help'),
      link: t('replay-sharing-link'),
    }}
    {path}
    close={() => (dialog = null)}
  />
{:else if dialog === 'delete'}
  <DeleteDialog
    about={{ title: t('replay-delete-title'), help: t('replay-delete-help') }}
    done={t('replay-deleted')}
    remove={() => api.delete('/api/replays/{id}', byId(replay.id)).catch(ifGone)}
    close={() => (dialog = null)}
  />
{:else if dialog === 'playOn'}
  <PlayOn
    {replay}
    trophies={Boolean(game.Book)}
    step={stop.step}
    seat={seat ?? frame.toMove}
    close={() => (dialog = null)}
  />
{/if}
