<!-- The sections that take turns in one place. A closed one shows its moves and its hints. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { sectionOf } from './places';
  import type { Section } from './plan';

  const ICONS: Record<Section, string[]> = {
    diaries: ['research'],
    supplies: ['seal-red', 'letter', 'objective'],
    chart: ['navigate'],
    museum: ['deliver'],
    sheet: ['scroll'],
    board: ['worker'],
  };
  const table = useTable();
  const { sight } = table;

  function nameOf(section: Section): string {
    if (section === 'board' && table.frame.seat !== null) return t('own-board');
    const kind = table.view.decision?.kind;
    return (section === 'sheet' && kind && t.find(`sheet-tab-${kind}`)) || t(`section-${section}`);
  }
  const actionsIn = (section: Section) =>
    table.choices
      .filter((choice) => table.placesOf(choice).some((place) => sectionOf(place) === section))
      .map(({ option }) => option.action);
</script>

<nav aria-label={t('tabs')}>
  {#each sight.tabs as section (section)}
    {const board = $derived(section === 'board')}
    {const open = $derived(board ? sight.ownBoard : sight.shows(section))}
    {const moves = $derived(table.wanted.some((place) => sectionOf(place) === section))}
    <button
      type="button"
      class={{ open, handle: board && sight.drawer }}
      aria-expanded={open}
      data-tab={section}
      onclick={() => (board ? sight.toggleBoard(null) : sight.open(section))}
    >
      <span class="icons">
        {#each ICONS[section] as name (name)}
          <Icon {name} color={table.color(table.home.seat)} />
        {/each}
      </span>
      {nameOf(section)}
      {#if !open}
        {#if moves}<span class="moves" role="img" aria-label={t('move-here')}></span>{/if}
        <HintBadge hints={table.hints} action={actionsIn(section)} size={22} />
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    --icon: 20px;
    display: flex;
    grid-area: tabs;
    gap: 3px;
    padding: 3px;
  }
  button {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: var(--tab-flow, column);
    align-items: center;
    justify-content: center;
    gap: 1px 4px;
    min-width: 0;
    min-height: var(--tab-height, 42px);
    padding: 0 2px;
    border: 0;
    border-radius: 5px;
    background: #c9b485;
    font: 700 clamp(11px, 3.3vw, 13px) / 1 var(--serif);
    white-space: nowrap;
    box-shadow: var(--lift);
  }
  .open {
    background: #fff6dc;
    box-shadow:
      inset 0 -3px var(--wax),
      var(--lift);
  }
  .icons {
    display: flex;
    align-items: center;
  }
  .icons :global(svg + svg) {
    margin-left: -6px;
  }
  .handle {
    margin-left: 5px;
  }
  .handle .icons::after {
    content: '';
    width: 11px;
    height: 7px;
    margin-left: 3px;
    background: var(--ink);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .handle.open .icons::after {
    rotate: 180deg;
  }
  .moves {
    position: absolute;
    top: 3px;
    left: 3px;
    width: 11px;
    height: 11px;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #c85a00;
  }
  button:has(.moves) {
    background: #ffe9a0;
    box-shadow: 0 0 0 2px #e06f00;
  }
  button > :global([data-hint]) {
    top: -3px;
    right: -3px;
  }
</style>
