<!-- Every source of points: projected during play, and counted up line by line at the end. -->
<script lang="ts">
  import { duration } from '../../../ui/motion';
  import Mark from '../art/Mark.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { ownersOf } from '../owners';
  import { ownerNames, sourceLabel } from '../text';
  import type { Frame, Player } from '../types';
  import { STEP_MS } from './steps';

  let { frame }: { frame: Frame } = $props();

  const IN_PLAY = {
    islands: 'explore',
    ocean: 'navigate',
    campsites: 'camp',
    diary: 'research',
    crew: 'crew',
    correspondence: 'letter',
    goals: 'beagle',
  };
  const AT_THE_END = {
    objectives: 'objective',
    seals: 'seal-red',
    tents: 'camp',
    evolution: 'evo',
    coins: 'coin',
    knowledge: 'tk',
  };
  const steps = Object.keys(AT_THE_END).length;

  const { view, board, over } = $derived(frame);
  const names = $derived(ownerNames(frame.seats, board));
  const owners = $derived(ownersOf(view));
  const winners = $derived(view.alfred && !view.winners.length ? [view.alfred.seat] : view.winners);
  const inPlay = $derived(view.alfred ? { ...IN_PLAY, bonus: 'bonus' } : IN_PLAY);
  const tieBreak = $derived(frame.events.find((event) => event.kind === 'game_over')?.tie_break);
  let counted = $state(0);
  const shown = $derived(over && duration(1) ? counted : steps);
  $effect(() => {
    if (shown >= steps) return;
    const timer = setTimeout(() => counted++, STEP_MS * 1.6);
    return () => clearTimeout(timer);
  });

  const points = (player: Player, source: string) =>
    (over ? player.sources : player.projected_sources)[source] ?? 0;
  const counting = $derived([...Object.keys(inPlay), ...Object.keys(AT_THE_END).slice(0, shown)]);
  const total = (player: Player) =>
    counting.reduce((sum, source) => sum + points(player, source), 0);
</script>

{#snippet rows(heading: string, icons: Record<string, string>)}
  <tbody>
    <tr><th scope="rowgroup" colspan={names.length + 1} class="heading">{heading}</th></tr>
    {#each Object.entries(icons) as [source, icon] (source)}
      <tr class={{ next: over && source === Object.keys(AT_THE_END)[shown] }}>
        <th scope="row"><span><Icon name={icon} size={20} />{sourceLabel(source)}</span></th>
        {#each owners as player (player.seat)}
          <td>
            {#if counting.includes(source)}
              {points(player, source) || '–'}
              {#if source === 'evolution'}<small>
                  {t('scores-books', { count: player.books, times: view.museum.multiplier })}
                </small>{/if}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
{/snippet}

<table class="dj" aria-label={t(over ? 'scores-final' : 'scores-projected')}>
  <thead>
    <tr>
      <th scope="col" class="first">{t('scores-source')}</th>
      {#each names as name, seat (seat)}<th scope="col">
          <Mark {seat} {board} size={13} /><br />{name}
        </th>{/each}
    </tr>
  </thead>
  {@render rows(t('scores-in-play'), inPlay)}
  {@render rows(t('scores-in-the-end'), AT_THE_END)}
  <tfoot>
    <tr>
      <th scope="row">{t('scores-total')}</th>
      {#each owners as player (player.seat)}
        <td class={{ won: over && shown === steps && winners.includes(player.seat) }}>
          {total(player)}
        </td>
      {/each}
    </tr>
  </tfoot>
</table>
{#if tieBreak && shown === steps}<p>{t(`tie-${tieBreak}`)}</p>{/if}

<style>
  table {
    width: 100%;
    border: 3px double #8a6a36;
    border-spacing: 0;
    background: var(--parchment);
    font-size: 16px;
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    height: 25px;
    padding: 0 4px;
    overflow: hidden;
    border-bottom: 1px solid #b59c6c80;
    text-overflow: ellipsis;
  }
  thead th {
    padding-block: 3px;
    white-space: nowrap;
  }
  .first {
    width: 40%;
  }
  .first,
  th[scope^='row'] {
    font-weight: 500;
    text-align: left;
  }
  .heading {
    background: #8a6a3622;
    color: var(--wax);
    font: italic 16px var(--fell);
  }
  .next {
    background: #ffe9a0;
  }
  small {
    display: block;
    font-size: 12px;
  }
  tfoot :is(th[scope], td) {
    height: 38px;
    border-top: 2px solid var(--ink);
    font-size: 22px;
    font-weight: 800;
  }
  .won {
    background: var(--wax);
    color: #fff;
  }
  span {
    display: flex;
    align-items: center;
    gap: 5px;
    line-height: 1;
  }
</style>
