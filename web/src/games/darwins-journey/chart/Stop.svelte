<!-- One space of an island or the ocean. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Specimen from '../art/Specimen.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { campText, effectsHelp, rewardText, spaceName, specimenName } from '../text';
  import type { Space, Track } from '../types';

  let { space, track }: { space: Space; track: Track } = $props();

  const table = useTable();
  const { view, board } = $derived(table);
  const specimen = $derived(view.specimens[space.id]);
  const last = $derived(space.next.length === 0);
  const plain = $derived(!specimen && !space.camp && !space.banner && !space.effects.length);
  const moored = $derived(space.id === view.beagle);
  const tents = $derived(view.camps[space.id] ?? []);
  /** What the next tent here costs, if there is a pitch for it. */
  const price = $derived(space.camp ? board.camps[space.id].costs[tents.length] : undefined);
  const pitched = $derived(tents.some((seat) => seat === table.frame.seat));
  const here = $derived(
    table.owners.filter(
      ({ ship, explorers }) => ship === space.id || explorers[track.id] === space.id,
    ),
  );
  const printed = $derived([
    specimen && t('stop-specimen', { specimen: specimenName(specimen) }),
    space.effects.length > 0 && t('stop-reward', { reward: rewardText(space.effects) }),
    space.camp && campText(space.id, table.frame),
    plain && t(space.number ? 'stop-nothing' : 'stop-start'),
    space.banner && t('stop-banner', { island: space.banner }),
    last && !here.length && t('stop-end', { points: board.scoring.finish }),
  ]);
  const detail = $derived([
    ...effectsHelp(space.effects),
    moored ? t('beagle-here') : space.beagle !== null && t('beagle-stop', { round: space.beagle }),
    here.length > 0 && t('here', { names: here.map(({ seat }) => table.names[seat]) }),
  ]);
</script>

<Thing
  keys="space:{space.id}"
  label={capital(spaceName(space.id, board))}
  {printed}
  {detail}
  round={20}
>
  <div
    class={[
      'stop',
      { ocean: track.ocean, plain, last, start: space.number === 0, specimen, moored },
    ]}
  >
    <span class="marks">
      {#if specimen}<Specimen id={specimen} size={39} />{/if}
      {#if space.camp}<Icon name="camp" size={24} />{/if}
      {#if space.banner}<Icon name="banner" figure={space.banner} size={30} />{/if}
      {#if space.effects.length}<Effects
          effects={space.effects}
          size={space.effects.length > 1 ? 20 : 25}
        />{/if}
      {#if space.number === 0}{#if track.ocean}<Icon
            name="anchor"
            size={18}
          />{:else}{track.id}{/if}{/if}
    </span>
    {#if price !== undefined && !pitched}
      <span class="pitch"><Icon name="coin" figure={price} size={21} cost={price > 0} /></span>
    {/if}
    {#if last}<span class="finish"><Icon name="flag" size={20} color="#f0c040" /></span>{/if}
  </div>
</Thing>

<style>
  .stop {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 34px;
    height: 34px;
    padding: 0 1px;
    border: 1.5px solid #5b3a1c;
    border-radius: 17px;
    background: #fdf7e4;
    box-shadow: 0 1px 2px #0005;
  }
  .ocean {
    border-color: #1d4258;
    background: #eef6f0;
  }
  .marks {
    display: flex;
    align-items: center;
  }
  .plain:not(.start, .moored) {
    scale: 0.6;
    border-width: 2.5px;
  }
  .start {
    background: #5b3a1c;
    color: #fff3c8;
    font: 22px var(--fell);
    box-shadow:
      inset 0 0 0 1.5px #e2bf6a,
      0 1px 2px #0005;
  }
  .start.ocean {
    background: #eef6f0;
  }
  .last {
    box-shadow:
      0 0 0 2px #f0c040,
      0 0 0 3px #5b3a1c;
  }
  .specimen {
    height: 39px;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .moored {
    min-width: 40px;
    height: 40px;
    border-radius: 20px;
    box-shadow: 0 0 0 2.5px var(--wax);
  }
  /* The Beagle covers her space, so what is printed on it hangs at her bow. */
  .moored .marks {
    position: absolute;
    bottom: -6px;
    left: 34px;
    border-radius: 50%;
    background: inherit;
    scale: 0.8;
    transform-origin: 0 100%;
  }
  .pitch {
    position: absolute;
    bottom: -7px;
    left: -8px;
    display: flex;
  }
  :global([data-target='live']) > .stop:not(.specimen, .start) {
    background: #ffec99;
  }
  .finish {
    position: absolute;
    top: -13px;
    right: -13px;
  }
</style>
