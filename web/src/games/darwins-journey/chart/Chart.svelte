<!-- The window on the sea chart, and its controls. It turns to the places that matter. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { duration } from '../../../ui/motion';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Bearings from './Bearings.svelte';
  import { Camera } from './camera.svelte';
  import { CHART } from './geography';
  import { listen } from './gestures';
  import Map from './Map.svelte';
  import { pointsOf, survey as surveyOf } from './survey';

  /** What the controls take: across their strip, and along it. */
  const CONTROLS = [36, 236];
  const table = useTable();
  const survey = $derived(surveyOf(table.board));
  let camera = $state.raw<Camera>();
  let width = $state(0);
  let height = $state(0);
  // The controls go where the chart has room to spare.
  const beside = $derived(
    height >= CONTROLS[1] && (width - CONTROLS[0]) / CHART[0] > (height - CONTROLS[0]) / CHART[1],
  );

  function mount(port: HTMLElement) {
    const start = untrack(() => survey.spaces[table.home.ship]);
    const made = new Camera(port, start, () => duration(table.pace) > 0);
    camera = made;
    return listen(port, made);
  }

  const choosing = $derived(pointsOf(table.wanted, survey).length > 0);
  $effect(() => {
    const points = pointsOf(table.sight.places, survey);
    void [camera, choosing];
    untrack(() => camera?.show(points, choosing));
  });
</script>

<div
  class={['frame', { beside }]}
  data-guide="chart"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to pan it) -->
  <section
    aria-label={t('sea-chart')}
    data-pans
    aria-describedby="dj-chart-keys"
    tabindex="0"
    {@attach mount}
  >
    <div class="extent" style:--width="{CHART[0]}px" style:--height="{CHART[1]}px">
      <Map {survey} />
    </div>
  </section>
  <p id="dj-chart-keys" hidden>{t('chart-keys')}</p>
  {#if camera}<Bearings {camera} {survey} {beside} />{/if}
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4px;
  }
  .beside {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  section {
    --zoom: 1;
    display: flex;
    overflow: hidden;
    contain: strict;
    border-radius: 3px;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
  }
  section:active {
    cursor: grabbing;
  }
  .extent {
    flex: none;
    width: calc(var(--width) * var(--zoom));
    height: calc(var(--height) * var(--zoom));
    margin: auto;
    box-shadow: var(--lift);
    overflow: clip;
  }
</style>
