<!-- The naturalist's desk. It is laid out for 1440 × 852, scaled near that, and stacked when narrow. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { usingKeyboard } from '../../ui/focus';
  import type { BoardProps } from '../contract';
  import Sprites from './art/Sprites.svelte';
  import Diaries from './board/Diaries.svelte';
  import Display from './board/Display.svelte';
  import Envelopes from './board/Envelopes.svelte';
  import Evolution from './board/Evolution.svelte';
  import Museum from './board/Museum.svelte';
  import Scrolls from './board/Scrolls.svelte';
  import Chart from './chart/Chart.svelte';
  import { STACKED_BELOW, zoomFor } from './layout';
  import { lookAt } from './play/camera';
  import { family } from './play/keys';
  import Ledger from './play/Ledger.svelte';
  import { animate } from './play/motion';
  import { setTable, Table } from './play/table.svelte';
  import Tray from './play/Tray.svelte';
  import PlayerBoard from './player/PlayerBoard.svelte';
  import Borrow from './sheets/Borrow.svelte';
  import Draft from './sheets/Draft.svelte';
  import Pairs from './sheets/Pairs.svelte';
  import { follow, type Report } from './sheets/report';
  import Rewards from './sheets/Rewards.svelte';
  import Scores from './sheets/Scores.svelte';
  import { playerText, scoreText, SECOND_PICK } from './text';
  import type { Board, GameEvent, View } from './types';

  const props: BoardProps<View, Board, GameEvent> = $props();
  const table = setTable(new Table(() => props));
  const { view } = $derived(table);

  let desk = $state<HTMLElement>();
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  const narrow = $derived(width < STACKED_BELOW);
  const zoom = $derived(zoomFor(width, height));

  let report = $state.raw<Report | null>(null);
  let reportOpen = $state(false);
  const needsDiaries = $derived(
    table.choices.some(({ option }) => option.verb === 'unlock' || option.verb === 'borrow'),
  );
  const sheet = $derived.by(() => {
    if (view.phase === 'draft' && view.draft) return draft;
    if (view.phase === 'starting_objectives') return pairs;
    if (table.choices.some(({ option }) => option.verb === 'copy')) return borrow;
    return report && reportOpen && !needsDiaries ? rewards : undefined;
  });

  $effect(() => {
    const { events } = table;
    void view;
    untrack(() => {
      const before = report;
      report = follow(report, table.frame);
      const news = report?.round !== before?.round || report?.finished !== before?.finished;
      if (news) reportOpen = true;
      const watching = table.frame.seat === null;
      const movedOn = events.some(
        (event) => event.kind === 'placed' && (watching || event.seat === table.frame.seat),
      );
      if (movedOn && !news) reportOpen = false;
      animate(table.frame);
    });
  });

  $effect(() => {
    props.say(table.picked && SECOND_PICK[family(table.picked)]);
    return () => props.say(null);
  });

  $effect(() => {
    if (!table.picked) return;
    if (view.phase === 'actions') reportOpen = false;
    // The keyboard goes on to the second half of the choice.
    if (usingKeyboard())
      void tick().then(() =>
        desk?.querySelector<HTMLElement>('[data-action][data-target="live"]')?.focus(),
      );
  });

  const onSheet = $derived(
    sheet && (sheet !== rewards || report?.finished || !table.wanted.length),
  );
  // As one string, so that the view moves only when the places do.
  const sights = $derived(onSheet ? 'sheet' : table.wanted.join(' '));
  $effect(() => {
    const names = sights.split(' ');
    void tick().then(() => desk && lookAt(names, desk));
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && table.pick(null)} />

{#snippet draft()}{#if view.draft}<Draft draft={view.draft} />{/if}{/snippet}
{#snippet pairs()}<Pairs />{/snippet}
{#snippet borrow()}<Borrow />{/snippet}
{#snippet rewards()}{#if report}<Rewards
      {report}
      close={() => (reportOpen = false)}
    />{/if}{/snippet}
{#snippet tray()}<Tray
    {narrow}
    cramped={narrow || height < 830 * zoom}
    reopen={report && !reportOpen ? () => (reportOpen = true) : null}
  />{/snippet}

<div class="gauge" bind:clientHeight={height}></div>
<div class="dj room" bind:clientWidth={width}>
  <Sprites />
  <div class={['desk', { narrow }]} style:zoom bind:this={desk}>
    {#if narrow}<Ledger />{/if}
    <div class="top"><Diaries {sheet} /><Scrolls /><Envelopes /><Display /></div>
    <div class="middle">
      <Chart />
      <div class="museum"><Museum /><Evolution /></div>
    </div>
    {#if !narrow}<div class="strip">{@render tray()}<Ledger /></div>{/if}
    {#each view.players.keys() as offset (offset)}
      <PlayerBoard player={view.players[(table.home.seat + offset) % view.players.length]} />
    {/each}
    {#if narrow}<div class="strip">{@render tray()}</div>{/if}
  </div>
  {#if table.scoresOpen}
    <Dialog
      title={table.frame.over ? scoreText.final : scoreText.projected}
      close={() => (table.scoresOpen = false)}
    >
      {#if !table.frame.over}<p>{playerText.projectedHelp}.</p>{/if}
      <Scores frame={table.frame} />
    </Dialog>
  {/if}
</div>

<style>
  /* As tall as what the shell leaves in view, where the room is as tall as its contents. */
  .gauge {
    position: absolute;
    height: 100%;
  }
  .room {
    container: desk / inline-size;
    min-height: 100%;
    background: url('./art/wood.svg') #58361f;
  }
  .desk {
    display: flex;
    flex-direction: column;
    gap: 6px;
    max-width: 1440px;
    margin: auto;
    padding: 5px 8px 8px;
    user-select: none;
  }
  .top,
  .middle {
    display: grid;
    gap: 6px;
  }
  .top {
    grid-template-columns: minmax(0, 1fr) 146px 146px 132px;
  }
  .middle {
    grid-template-columns: minmax(0, 1120px) minmax(290px, 1fr);
  }
  .museum {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 4px;
  }
  .strip {
    position: sticky;
    bottom: 4px;
    z-index: 10;
    display: flex;
    gap: 6px;
  }
  p {
    margin: 0 0 8px;
  }
  .narrow {
    gap: 12px;
    padding: 8px 6px 4px;
  }
  .narrow .top {
    grid-template-columns: repeat(3, 1fr);
    gap: 12px;
  }
  .narrow .top > :global(:first-child) {
    grid-column: 1 / -1;
  }
  .narrow .middle {
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .narrow .museum {
    grid-template: none / repeat(auto-fit, minmax(300px, 1fr));
    gap: 8px;
  }
  .narrow .strip {
    border-radius: 5px;
    box-shadow: 0 0 14px 4px #000a;
  }
  @container desk (width < 600px) {
    .narrow .top {
      grid-template-columns: 1fr 1fr;
    }
    .narrow .top > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
</style>
