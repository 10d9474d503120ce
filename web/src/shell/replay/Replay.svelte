<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { api, byId } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { Schemas } from '../../api/types';
  import { settings } from '../device';
  import { narrate } from '../frames';
  import { announce, messageOf } from '../notices.svelte';
  import Bar from '../parts/Bar.svelte';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import Drawer from '../parts/Drawer.svelte';
  import Mute from '../parts/Mute.svelte';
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
  import { text } from '../text';
  import Controls from './Controls.svelte';
  import PlayOn from './PlayOn.svelte';
  import Review from './Review.svelte';
  import { fetchLog, stopAt, type Viewer } from './viewer.svelte';

  type Section = keyof typeof text.replay.panel;

  let { viewer, reviewing, held }: { viewer: Viewer; reviewing: boolean; held: number[] } =
    $props();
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
  let studied = $state.raw<Schemas['ReviewedMistake']>();
  const mistake = $derived(studied?.step === stop.step && studied.seat === seat ? studied : null);
  // The choices light up only where the review has something to say about them.
  const frame = $derived({ ...position, actions: mistake ? [mistake.better, mistake.played] : [] });
  const hints = $derived(
    mistake
      ? (['better', 'played'] as const).map((verdict) => ({ action: mistake[verdict], verdict }))
      : [],
  );
  const latest = $derived(
    game.isTelling?.(frame)
      ? undefined
      : narrate(game, frame, [{ ...stop, events: viewer.shown.events }])[0]?.sentences.join(' '),
  );
  // A narrow bar has room for one line, and what just happened says more than who is next.
  const narrow = new MediaQuery('max-width: 900px');
  const recalling = $derived(narrow.current && latest && stop.seat !== null && stop.seat !== seat);

  const line = $derived.by(() => {
    const describe = (action: string) => game.describeAction(action, position);
    if (mistake) return text.review.betterWas(describe(mistake.better), describe(mistake.played));
    if (game.isTelling?.(frame)) return game.prompt(frame);
    if (stop.seat === null || stop.action === null) {
      if (replay.outcome?.conceded) return text.end.conceded;
      return frame.over ? game.prompt(frame) : text.replay.unfinished;
    }
    if (recalling && latest) return latest;
    const name = frame.seats[stop.seat].name;
    if (stop.seat !== seat) return text.replay.toPlay(name);
    return text.replay.next(name, describe(stop.action));
  });

  function study(chosen: Schemas['ReviewedMistake']) {
    studied = chosen;
    viewer.goTo(stopAt(replay, chosen.step), chosen.seat);
    if (narrow.current) section = null;
  }

  function toggle(next: Section) {
    section = section === next ? null : next;
  }

  // Safari throws if the address changes many times a second.
  $effect(() => {
    const address = section === 'review' || mistake ? `${path}&review` : path;
    const timer = setTimeout(() => history.replaceState(null, '', address), 350);
    return () => clearTimeout(timer);
  });
  onDestroy(() => viewer.pause());
</script>

<Title parts={[text.replay.title, title]} />

<Stage step={stop.step} busy={viewer.behind}>
  {#snippet bar()}
    <Bar
      {title}
      {line}
      seat={recalling ? null : frame.toMove}
      urgent={Boolean(mistake)}
      aside={latest}
      home
    >
      {#if replay.outcome && stop.action === null}
        <Tool icon="trophy" label={text.end.results} onclick={() => (dialog = 'results')} />
      {/if}
      <Mute />
      <Tool icon="rules" label={text.rules} onclick={() => (dialog = 'rules')} />
      {#each ['log', 'review'] as const as name (name)}
        <Tool
          icon={name === 'log' ? 'log' : 'chart'}
          label={text.replay.panel[name]}
          expanded={section === name}
          onclick={() => toggle(name)}
        />
      {/each}
    </Bar>
  {/snippet}

  {#snippet board()}
    <game.Board
      {frame}
      {hints}
      pace={settings.value.pace}
      pointing={null}
      act={() => announce(text.replay.readOnly)}
      hurry={() => viewer.hurry()}
      say={() => {}}
    />
  {/snippet}

  {#snippet panels()}
    <Drawer labels={text.replay.panel} bind:open={section}>
      {#if section === 'review'}
        <Review {viewer} {study} bind:whose />
      {:else}
        {#await log then { entries }}
          {const passages = $derived(
            narrate(game, frame, entries).filter(({ step }) => step <= stop.step),
          )}
          <Scroller label={text.panel.log} count={passages.length}>
            <Passages {passages} />
            {#if !passages.length}<p class="side-note">{text.table.emptyLog}</p>{/if}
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
    {frame}
    outcome={replay.outcome}
    seats={replay.seats}
    listing={listingOf(replay.game)}
    close={() => (dialog = null)}
  />
{:else if dialog === 'link'}
  <ShareDialog about={text.replay.sharing} {path} close={() => (dialog = null)} />
{:else if dialog === 'delete'}
  <DeleteDialog
    about={text.replay}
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
