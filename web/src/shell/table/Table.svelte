<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../i18n';
  import { openDialogs } from '../../ui/dialogs.svelte';
  import { keepFocus } from '../../ui/focus';
  import { sound } from '../../ui/sound';
  import { notesOn, settings } from '../device';
  import { narrate } from '../frames';
  import Bar from '../parts/Bar.svelte';
  import ConfirmDialog, { type Question } from '../parts/ConfirmDialog.svelte';
  import Mute from '../parts/Mute.svelte';
  import Note from '../parts/Note.svelte';
  import Passages from '../parts/Passages.svelte';
  import RulesDialog from '../parts/RulesDialog.svelte';
  import Stage from '../parts/Stage.svelte';
  import Title from '../parts/Title.svelte';
  import Tool from '../parts/Tool.svelte';
  import { callPlayer } from '../player/alerts';
  import { titleOf } from '../server';
  import Banner from './Banner.svelte';
  import Curtain from './Curtain.svelte';
  import EndScreen from './EndScreen.svelte';
  import Guide from './Guide.svelte';
  import HintList from './HintList.svelte';
  import Menu from './Menu.svelte';
  import NextGame from './NextGame.svelte';
  import { Play } from './play.svelte';
  import type { WithGame } from './props';
  import SidePanel, { type Section } from './SidePanel.svelte';

  const SKIP_FROM = 3;

  let { connection, table, game, board: printed }: WithGame = $props();
  const play = untrack(() => new Play(connection, game, printed, table));
  onMount(() => play.start());

  const { frame, curtain } = $derived(play.scene);
  const undoSteps = $derived(play.undoer.undo_steps);
  const shown = $derived(play.scene.table);
  const title = $derived(table.title ?? titleOf(table.game));
  const myTurn = $derived(frame.actions.length > 0 || curtain !== null || play.isAwaited);
  const telling = $derived(game.isTelling?.(frame) ?? false);
  const ended = $derived(shown.over && play.queue.settled);
  const told = $derived(play.history.entries.filter(({ step }) => step <= shown.step));
  const lastMove = $derived(play.history.lastMoveBy(shown.held));
  const tips = $derived(notesOn(table.id).tips ? game.tips(frame) : null);
  // Someone who follows pictures could not read what they missed.
  const catchingUp = $derived(play.catchingUp && !tips?.some(({ picture }) => picture));
  const missed = $derived(
    catchingUp ? narrate(game, frame, told).filter(({ step }) => step > lastMove) : [],
  );
  const latest = $derived(narrate(game, frame, told.slice(-3)).at(-1)?.sentences.join(' '));
  const others = $derived(table.seats.some((seat, n) => seat.name && !table.held.includes(n)));
  const company = $derived(others || table.spectators > 0 || connection.chat.lines.length > 0);
  const playing = $derived(table.held.some((seat) => !table.seats[seat].resigned));
  // Against bots alone, the turn is back before anyone could leave.
  const idle = $derived(
    others && (shown.to_move === null || !shown.held.includes(shown.to_move) || !playing),
  );

  let said = $state<string | null>(null);
  let section = $state<Section | null>(null);
  let dialog = $state<'rules' | 'menu' | null>(null);
  let hintsListed = $state(true);
  // Results that were put away come back with the offer of a rematch.
  let closedAt = $state<string | null>();
  const resultsOpen = $derived(closedAt !== table.next_table);
  let guide = $state<Guide>();
  let pointing = $state<string | null>(null);
  /** What waits for the player to say that they mean it. It lapses if the game moves on. */
  let asked = $state.raw<{ about: Question; go: () => void; step: number } | null>(null);
  let finaleDue = $state(untrack(() => !table.over));
  const finale = $derived(
    shown.over && finaleDue && settings.value.pace && !shown.outcome?.conceded ? game.Finale : null,
  );
  const Finale = $derived(ended ? finale : null);

  const line = $derived.by(() => {
    if (curtain !== null) return t('curtain-title', { name: frame.seats[curtain].name });
    if (shown.outcome?.conceded) return t('end-conceded');
    return (myTurn && said) || game.prompt(frame);
  });

  function act(action: string, ...then: string[]) {
    if (!frame.actions.includes(action) || play.busy) return;
    const why = game.wasted?.(action, frame, then);
    const go = () => {
      guide?.markRead();
      play.act(action, then);
    };
    if (why)
      asked = {
        about: {
          title: t('table-wasted-title'),
          help: why,
          confirm: t('table-wasted-confirm'),
          cancel: t('table-wasted-cancel'),
        },
        go,
        step: shown.step,
      };
    else go();
  }

  function undo(scope: 'step' | 'turn') {
    const go = () => {
      guide?.putAway();
      play.undo(scope);
    };
    const { seat } = play.undoer;
    const next = shown.to_move;
    // The device has passed to the next person, who may be the one pressing.
    if (seat === null || next === null || next === seat || !shown.held.includes(next)) go();
    else
      asked = {
        about: {
          title: t(`table-undoing-title-${scope}`, { name: frame.seats[seat].name }),
          help: t('table-undoing-help', { name: frame.seats[seat].name }),
          confirm: t('table-undoing-confirm'),
          cancel: t('table-undoing-cancel'),
        },
        go,
        step: shown.step,
      };
  }

  function hint() {
    hintsListed = true;
    section = null;
    if (!play.hints.length) void play.askHint();
  }

  function showResults() {
    finaleDue = false;
    closedAt = undefined;
  }

  function toggle(next: Section) {
    section = section === next ? null : next;
  }

  function onkeydown(event: KeyboardEvent) {
    const typing = event.target instanceof HTMLInputElement;
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || typing || !undoSteps) return;
    event.preventDefault();
    if (!event.repeat && !openDialogs.size) undo('step');
  }

  $effect(() => {
    if (asked && asked.step !== shown.step) asked = null;
  });
  $effect(() => {
    if (!openDialogs.size) untrack(() => play.queue.resume());
  });

  let hadTurn = untrack(() => myTurn);
  $effect(() => {
    if (myTurn && !hadTurn) untrack(() => callPlayer(table.id, title));
    hadTurn = myTurn;
  });
  let heardEnd = untrack(() => table.over);
  $effect(() => {
    if (heardEnd || !ended || Finale || !table.outcome) return;
    heardEnd = true;
    const { winners } = table.outcome;
    const won = table.held.length
      ? table.held.some((seat) => winners.includes(seat))
      : winners.length;
    sound(won ? 'win' : 'end');
  });
  $effect(() => {
    if (frame.actions.length && !dialog && !section) keepFocus();
  });
</script>

<svelte:window {onkeydown} />
<Title parts={[myTurn && t('your-turn'), title]} />

<Stage step={shown.step} busy={play.busy} covered={curtain !== null}>
  {#snippet bar()}
    <!-- The last move's sentences would give a finale away. -->
    <Bar
      {title}
      {line}
      seat={telling ? null : frame.toMove}
      urgent={myTurn && !telling}
      aside={finale || telling ? '' : latest}
    >
      {#if play.queue.backlog >= SKIP_FROM}
        <Tool icon="skip" label={t('table-skip')} onclick={() => play.queue.skip()} />
      {/if}
      {#if idle && table.held.length}
        <NextGame id={table.id}>
          {#snippet children(open)}
            {#if open}<Tool icon="next" label={t('table-next-game')} urgent onclick={open} />{/if}
          {/snippet}
        </NextGame>
      {/if}
      {#if !table.held.length}
        <Tool icon="eye" label={t('table-watching')} onclick={() => toggle('players')} />
      {:else if playing && !shown.over}
        {#if undoSteps > 1}
          <Tool icon="undoTurn" label={t('table-undo-turn')} wide onclick={() => undo('turn')} />
        {/if}
        <!-- These keep their places, so that one more click on Undo never asks for a hint. -->
        <Tool
          icon="undo"
          label={t('table-undo')}
          disabled={!undoSteps}
          wide={!undoSteps}
          onclick={() => undo('step')}
        />
        {#if table.hints}
          <Tool
            icon="hint"
            label={t('hints-ask')}
            busy={play.hinting}
            wide={idle}
            disabled={frame.actions.length < 2}
            onclick={hint}
          />
        {/if}
      {/if}
      {#if ended}
        <Tool icon="trophy" label={t('end-results')} onclick={showResults} />
      {/if}
      <Tool icon="rules" label={t('rules')} wide={company} onclick={() => (dialog = 'rules')} />
      <Tool
        icon="log"
        label={t('panel-log')}
        expanded={section === 'log'}
        onclick={() => toggle('log')}
      />
      {#if company}
        <Tool
          icon="chat"
          label={t('panel-chat')}
          dot={connection.chat.unread.length > 0}
          expanded={section === 'chat'}
          onclick={() => toggle('chat')}
        />
      {/if}
      <Mute wide />
      <Tool icon="menu" label={t('menu-title')} wordless onclick={() => (dialog = 'menu')} />
    </Bar>
  {/snippet}

  {#snippet banner()}
    <Banner {connection} {table} showPlayers={() => (section = 'players')} />
  {/snippet}

  {#snippet board()}
    {#if Finale}
      <Finale {frame} pace={settings.value.pace} done={() => (finaleDue = false)} />
    {:else}
      <game.Board
        {frame}
        hints={play.hints}
        pace={settings.value.pace}
        {pointing}
        {act}
        hurry={() => play.queue.hurry()}
        say={(prompt) => (said = prompt)}
      />
    {/if}
  {/snippet}

  {#snippet panels()}
    {#if curtain !== null}
      <Curtain seat={curtain} name={frame.seats[curtain].name} lift={() => play.liftCurtain()} />
    {:else if play.hints.length && hintsListed && !shown.over}
      <HintList {game} {frame} hints={play.hints} {act} close={() => (hintsListed = false)} />
    {:else if missed.length}
      <Note icon="clock" title={t('table-missed')} close={() => (play.catchingUp = false)}>
        <Passages passages={missed} />
      </Note>
    {:else if tips && !ended && !section}
      <Guide bind:this={guide} bind:pointing id={table.id} tips={play.busy ? [] : tips} />
    {/if}
    <SidePanel bind:section {connection} {table} {game} {frame} entries={told} {lastMove} />
  {/snippet}
</Stage>

{#if dialog === 'rules'}
  <RulesDialog title={titleOf(table.game)} {game} board={printed} close={() => (dialog = null)} />
{:else if dialog === 'menu'}
  <Menu
    {connection}
    {table}
    undoTurn={undoSteps > 1 ? () => undo('turn') : null}
    showPlayers={() => (section = 'players')}
    showRules={company ? () => (dialog = 'rules') : null}
    close={() => (dialog = null)}
  />
{:else if asked}
  <ConfirmDialog about={asked.about} act={async () => asked?.go()} close={() => (asked = null)} />
{:else if ended && !Finale && resultsOpen && table.outcome}
  <EndScreen
    {connection}
    {table}
    {game}
    {frame}
    outcome={table.outcome}
    close={() => (closedAt = table.next_table)}
  />
{/if}
