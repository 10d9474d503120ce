<!-- The sea chart and everything on it. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Mark from '../art/Mark.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Campsite from './Campsite.svelte';
  import Engraving from './Engraving.svelte';
  import { CHART } from './geography';
  import Goal from './Goal.svelte';
  import Pin from './Pin.svelte';
  import Routes from './Routes.svelte';
  import Stop from './Stop.svelte';
  import type { Survey } from './survey';
  import Traveller from './Traveller.svelte';

  let { survey }: { survey: Survey } = $props();

  const table = useTable();
  const { view, board } = $derived(table);
  const beagleAt = $derived(survey.spaces[view.beagle]);
</script>

<div class="chart" style:width="{CHART[0]}px" style:height="{CHART[1]}px">
  <Engraving />
  <Routes {survey} />
  <p class="cartouche"><span>{t('chart-title')}</span>{t('chart-subtitle')}</p>

  {#each board.tracks as track (track.id)}
    {#each track.spaces as space (space.id)}
      <Pin at={survey.spaces[space.id]} size={view.specimens[space.id] ? 39 : 34}>
        <Stop {space} {track} />
      </Pin>
      {#if space.camp}<Pin at={survey.camps[space.id]} size={44}>
          <Campsite id={space.id} />
        </Pin>{/if}
    {/each}
    {#each table.owners as { seat } (seat)}<Traveller {seat} {track} {survey} />{/each}
  {/each}

  {#each survey.legs as { to, middle }, index (index)}
    {#if to.ribbon}
      {const taker = $derived(view.ribbons_taken[to.id])}
      <Pin at={middle}>
        <span
          class={['ribbon', { taken: taker !== undefined }]}
          {@attach target(() => ({
            label: t('ribbon', { points: to.ribbon }),
            detail: taker === undefined ? null : t('taken-by', { name: table.names[taker] }),
          }))}
        >
          {#if taker === undefined}{to.ribbon}{:else}<Mark seat={taker} {board} size={11} />{/if}
        </span>
      </Pin>
    {:else if to.beagle && survey.legs.findIndex((leg) => leg.to === to) === index}
      {const lag = $derived(board.lag_markers[to.beagle - 1])}
      <Pin at={middle}>
        <span
          class="lag"
          {@attach target(() => ({
            label: t('lag-marker', { points: lag }),
            detail: t('lag-help'),
          }))}
        >
          −{lag}
        </span>
      </Pin>
    {/if}
  {/each}

  {#each { length: view.goals.length }, index (index)}
    <Pin at={survey.goals[index]}><Goal round={index + 1} /></Pin>
  {/each}
  <span class="beagle" style:translate="{beagleAt[0] - 24}px {beagleAt[1] - 27}px">
    <Icon name="beagle" size={48} />
  </span>
</div>

<style>
  .chart {
    position: relative;
    isolation: isolate;
    overflow: clip;
    transform: scale(var(--zoom));
    transform-origin: 0 0;
  }
  .cartouche {
    position: absolute;
    top: 330px;
    left: 876px;
    width: 152px;
    margin: 0;
    padding: 3px 0;
    border: 3px double #5b4226;
    border-radius: 12px;
    background: var(--parchment);
    font: italic 11px/1 var(--fell);
    text-align: center;
  }
  .cartouche span {
    display: block;
    font: 20px/1 var(--fell);
  }
  .ribbon,
  .lag {
    position: relative;
    z-index: 2;
    display: grid;
    justify-content: center;
    font-size: 13px;
    font-weight: 800;
  }
  .ribbon {
    width: 15px;
    height: 22px;
    padding-top: 1px;
    border-top: 2px solid #f0c040;
    background: var(--wax);
    color: #fff;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 80%, 0 100%);
  }
  .taken {
    padding-top: 3px;
    background: #f0dfae;
  }
  .lag {
    width: 21px;
    padding: 1px 0;
    border: 1px solid #fff;
    border-radius: 10px 10px 3px 3px;
    background: #22333d;
    color: #fff;
    font-size: 12px;
  }
  .beagle {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 4;
    display: flex;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(1px 2px 1px #0007);
    transition: translate 0.45s ease-in-out;
    pointer-events: none;
  }
</style>
