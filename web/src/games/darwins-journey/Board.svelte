<!-- The naturalist's desk. It fills its box, by whichever plan suits the box's size. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { usingKeyboard } from '../../ui/focus';
  import { isDrawn } from '../../ui/layout';
  import type { BoardProps } from '../contract';
  import AlfredBoard from './alfred/AlfredBoard.svelte';
  import { isGoal } from './alfred/beats';
  import Commentary from './alfred/Commentary.svelte';
  import { followAlfred } from './alfred/follow.svelte';
  import { recall } from './alfred/recall';
  import Recap from './alfred/Recap.svelte';
  import { Telling } from './alfred/telling.svelte';
  import Sprites from './art/Sprites.svelte';
  import Diaries from './board/Diaries.svelte';
  import Display from './board/Display.svelte';
  import Envelopes from './board/Envelopes.svelte';
  import Evolution from './board/Evolution.svelte';
  import Museum from './board/Museum.svelte';
  import Scrolls from './board/Scrolls.svelte';
  import Chart from './chart/Chart.svelte';
  import Desk from './layout/Desk.svelte';
  import { followPlay } from './layout/follow.svelte';
  import { sectionOf } from './layout/places';
  import { type Plan, planFor, scaleFor, TABBED } from './layout/plan';
  import Section from './layout/Section.svelte';
  import { Sight } from './layout/sight.svelte';
  import Tabs from './layout/Tabs.svelte';
  import { t } from './messages';
  import { family } from './play/keys';
  import Latest from './play/Latest.svelte';
  import Ledger from './play/Ledger.svelte';
  import { animate } from './play/motion';
  import { playSounds } from './play/sounds';
  import { setTable, Table } from './play/table.svelte';
  import Tray from './play/Tray.svelte';
  import PlayerBoard from './player/PlayerBoard.svelte';
  import Borrow from './sheets/Borrow.svelte';
  import Draft from './sheets/Draft.svelte';
  import Pairs from './sheets/Pairs.svelte';
  import { follow, type Report } from './sheets/report';
  import Rewards from './sheets/Rewards.svelte';
  import Scores from './sheets/Scores.svelte';
  import { secondPick } from './text';
  import type { Board, GameEvent, View } from './types';

  const props: BoardProps<View, Board, GameEvent> = $props();
  const sight: Sight = new Sight(() => ({ plan, hasSheet: sheet !== undefined }));
  const telling = new Telling(() => props);
  const table = setTable(new Table(() => props, sight, telling));
  const { view, board, events } = $derived(table);
  const { beat } = $derived(telling);
  const lastTurn = $derived(view.alfred ? recall(props.frame) : []);

  let room = $state<HTMLElement>();
  let width = $state(innerWidth);
  let height = $state(0);
  const scale = $derived(scaleFor(width, height));
  let planBefore: Plan | null = null;
  const plan: Plan = $derived.by(
    () => (planBefore = planFor(width / scale, height / scale, planBefore)),
  );
  const roomy = $derived(plan === 'full' && width / scale >= 1400);
  const abreast = $derived(
    plan === 'tablet' || (plan === 'full' && height / scale < (roomy ? 815 : 790)),
  );

  let report = $state.raw<Report | null>(null);
  let reportOpen = $state(false);
  // Where a sheet takes its room from the chart, it gives it back for a move there.
  const needsChart = $derived(
    !TABBED[plan].length && table.wanted.some((place) => sectionOf(place) === 'chart'),
  );
  const sheet = $derived.by(() => {
    if (beat) return report && beat.events.some(isGoal) ? rewards : undefined;
    if (view.phase === 'draft' && view.draft) return draft;
    if (view.phase === 'starting_objectives') return pairs;
    if (table.choices.some(({ option }) => option.verb === 'copy')) return borrow;
    return report && reportOpen && !needsChart ? rewards : undefined;
  });
  // Against Alfred, a hand has five cards.
  const sheetWidth = $derived(sheet === draft && view.alfred ? 524 : sheet ? 440 : 0);

  $effect(() => {
    const { frame } = props;
    untrack(() => {
      const before = report;
      report = follow(report, frame);
      const news = report?.round !== before?.round || report?.finished !== before?.finished;
      if (news) reportOpen = true;
      const watching = frame.seat === null;
      const movedOn = frame.events.some(
        (event) => event.kind === 'placed' && (watching || event.seat === frame.seat),
      );
      if (movedOn && !news) reportOpen = false;
    });
  });
  // Rewards that have been watched are not laid out again after Alfred's next turn.
  $effect(() => {
    if (beat?.events.some(({ kind }) => kind === 'cleaned_up')) reportOpen = false;
  });

  const onSheet = $derived.by(() => {
    if (sheet !== rewards || !report) return sheet !== undefined;
    // After a reload or a jump the rewards have nothing to tell yet.
    return report.finished ? !table.picked : report.envelopes.length > 0 && !table.wanted.length;
  });
  followAlfred(table);
  followPlay(table, () => onSheet);

  $effect(() => {
    if (!events.length) return;
    untrack(() => {
      playSounds(table.frame, props.pace);
      // Pieces fly once the section for the next decision is open.
      if (props.pace) void tick().then(() => animate(table.frame));
    });
  });

  // On a shared device, the next player starts with their own board.
  const seat = $derived(table.frame.seat);
  $effect(() => {
    void seat;
    sight.rival = null;
  });

  $effect(() => {
    props.say(table.picked && secondPick(family(table.picked)));
    return () => props.say(null);
  });

  $effect(() => {
    if (!table.picked) return;
    if (view.phase === 'actions') reportOpen = false;
    // The keyboard goes on to the second half of the choice.
    if (usingKeyboard())
      void tick().then(() => {
        const live = room?.querySelectorAll<HTMLElement>('[data-action][data-target="live"]');
        [...(live ?? [])].find(isDrawn)?.focus();
      });
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && table.pick(null)} />

{#snippet draft()}{#if view.draft}<Draft draft={view.draft} />{/if}{/snippet}
{#snippet pairs()}<Pairs />{/snippet}
{#snippet borrow()}<Borrow />{/snippet}
{#snippet rewards()}{#if report}<Rewards
      {report}
      close={() => (beat ? telling.next() : (reportOpen = false))}
    />{/if}{/snippet}

<div class="dj room" bind:this={room} bind:offsetWidth={width} bind:offsetHeight={height}>
  <Sprites />
  <Desk {plan} {scale} {roomy} {abreast} sheet={sheetWidth}>
    {#if sight.drawer}<Latest
        terse={beat !== undefined || (plan === 'phone' && height < 420)}
        {lastTurn}
      />{/if}
    <Section name="diaries"><Diaries /></Section>
    <Section name="supplies">
      <div class="supplies"><Scrolls /><Envelopes /><Display /></div>
    </Section>
    {#if sheet}<Section name="sheet">{@render sheet()}</Section>{/if}
    <Section name="chart"><Chart /></Section>
    <Section name="museum">
      <div class={['museum', { abreast }]}>
        <Museum /><Evolution />
      </div>
    </Section>
    {#if beat && view.alfred && board.alfred}
      <Commentary {beat} alfred={view.alfred} printed={board.alfred} />
    {:else}
      <Tray
        boardInSight={sight.ownBoard && !sight.drawer}
        reopen={report && !reportOpen ? () => (reportOpen = true) : null}
      />{/if}
    <Ledger />
    {#if sight.tabs.length}<Tabs />{/if}
    <Section name="board">
      <PlayerBoard player={table.home} hidden={sight.rival !== null} />
      {#if board.alfred && view.alfred?.seat === sight.rival}
        <AlfredBoard alfred={view.alfred} printed={board.alfred} />
      {:else if sight.rival !== null}<PlayerBoard player={view.players[sight.rival]} />{/if}
    </Section>
  </Desk>
  {#if table.recapOpen && view.alfred && board.alfred}
    <Recap events={lastTurn} alfred={view.alfred} printed={board.alfred} />
  {/if}
  {#if table.scoresOpen}
    <Dialog
      title={t(table.frame.over ? 'scores-final' : 'scores-projected')}
      close={() => (table.scoresOpen = false)}
    >
      {#if !table.frame.over}<p>{t('projected-help')}</p>{/if}
      <Scores frame={table.frame} />
    </Dialog>
  {/if}
</div>

<style>
  /* It scrolls only for components that are larger than the printed ones. */
  .room {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    background: url('./art/wood.svg') #58361f;
  }
  .supplies {
    display: grid;
    grid-template-columns: minmax(142px, 10fr) 10fr minmax(128px, 9fr);
    gap: 5px;
    max-height: 340px;
  }
  .museum {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 4px;
  }
  .abreast {
    grid-template: 1fr / minmax(0, 4fr) minmax(0, 3fr);
  }
  p {
    margin: 0 0 8px;
  }
  @container section (width < 400px) {
    .supplies {
      grid-template: 1fr auto / 1fr 1fr;
      gap: 6px 10px;
      max-height: none;
    }
    .supplies > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
</style>
