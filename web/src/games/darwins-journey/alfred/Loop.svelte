<!-- Alfred's bonus loop, clockwise round its two bonus cards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { duration } from '../../../ui/motion';
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Mark from '../art/Mark.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { effectsText } from '../text';
  import type { Alfred, AlfredBoard, Effect } from '../types';

  let { alfred, printed }: { alfred: Alfred; printed: AlfredBoard } = $props();

  const STEP_MS = 170;
  const table = useTable();
  const round = $derived(table.view.round || 1);
  const length = $derived(printed.bonus_spaces);
  const across = $derived(Math.ceil(length / 2));
  const column = (space: number) => (space > across ? 2 * across - space : space - 1);
  const place = (space: number) => ({
    left: `${((column(space) + 0.5) / across) * 100}%`,
    top: space > across ? 'calc(100% - 15px)' : '15px',
  });
  const cards = $derived(
    Object.entries(alfred.bonus_cards).sort(([, a], [, b]) => column(a) - column(b)),
  );

  function effectsAt(space: number): Effect[] {
    const [card] = cards.find(([, over]) => over === space) ?? [];
    const lap: Effect[] = space === length ? [{ kind: 'vp', amount: printed.lap_points }] : [];
    return [...(card ? printed.bonus_cards[card][round - 1] : []), ...lap];
  }

  let marker = $state<HTMLElement>();
  $effect(() => {
    const path = table.events.flatMap((event) =>
      event.kind === 'alfred_advanced' ? event.path : [],
    );
    if (!path.length) return;
    untrack(() => {
      const frames = [path[0] - 1 || length, ...path].map(place);
      marker?.animate(frames, duration(path.length * STEP_MS * table.pace));
    });
  });
</script>

<div class="loop" role="group" aria-label={t('score-bonus')} style:--across={across}>
  {#each { length }, index (index)}
    {const space = $derived(index + 1)}
    {const effects = $derived(effectsAt(space))}
    <span
      class={['space', { acts: effects.length }]}
      style:grid-area="{space > across ? 3 : 1} / {column(space) + 1}"
      data-at="alfred:space-{space}"
      {@attach target(() => ({
        label: t('loop-space', { space }),
        detail: [
          effects.length ? t('loop-reward', { reward: effectsText(effects) }) : '',
          space === alfred.bonus_space ? t('loop-here') : '',
        ],
      }))}
    >
      {#if effects.length}<Effects
          {effects}
          size={effects.length > 1 ? 16 : 22}
        />{:else}{space}{/if}
    </span>
  {/each}
  <div class="cards">
    {#each cards as [id, space] (id)}
      {const rounds = $derived(printed.bonus_cards[id])}
      <span
        class="card"
        style:--order={space}
        data-at="alfred:bonus-{id}"
        {@attach target(() => ({
          label: t('loop-card', { space }),
          detail: rounds.map((effects, at) =>
            t('loop-card-round', {
              round: at + 1,
              now: at + 1 === round,
              reward: effectsText(effects),
            }),
          ),
        }))}
      >
        <b class={{ below: space > across }}>{space}</b>
        {#each rounds as effects, at (at)}
          <span
            class={{ now: at + 1 === round, past: at + 1 < round, several: effects.length > 1 }}
          >
            <Effects {effects} />
          </span>
        {/each}
      </span>
    {/each}
  </div>
  <span
    class="marker"
    bind:this={marker}
    style:left={place(alfred.bonus_space).left}
    style:top={place(alfred.bonus_space).top}
  >
    <Mark seat={alfred.seat} board={table.board} size={20} outline="#fff" />
  </span>
</div>

<style>
  .loop {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 30px minmax(46px, 1fr) 30px / repeat(var(--across), minmax(0, 1fr));
  }
  .loop::before {
    content: '';
    position: absolute;
    inset: 13px 0;
    border: 4px double #8a6a36;
    border-radius: 18px;
  }
  .space {
    position: relative;
    display: grid;
    place-items: center;
    place-self: center;
    width: 25px;
    max-width: 100%;
    height: 25px;
    border: 1px solid #6b5230;
    border-radius: 50%;
    background: #f7ecd0;
    font-weight: 700;
  }
  .acts {
    width: auto;
    min-width: 30px;
    height: 30px;
    border-radius: 7px;
    background: #ffe08a;
  }
  .cards {
    display: grid;
    grid-area: 2 / 1 / 3 / -1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 4px;
    padding: 0 7px;
  }
  .card {
    --action: 18px;
    --wrap: wrap;
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    min-height: 34px;
    padding: 1px;
    border: 1px solid #2a343b;
    border-radius: 4px;
    background: #fdf6e2;
    box-shadow: 0 1px 2px #0006;
  }
  .card > span {
    --icon: var(--action);
    display: grid;
    place-items: center;
    border-radius: 3px;
  }
  .card > .several {
    --icon: calc(var(--action) - 4px);
  }
  .now {
    background: #ffe08a;
    box-shadow: 0 0 0 1px #b87a00;
  }
  .past {
    opacity: 0.35;
  }
  b {
    position: absolute;
    top: -9px;
    left: 50%;
    padding: 0 4px;
    border-radius: 7px;
    background: #3a4750;
    color: #fff;
    font-size: 12px;
    line-height: 13px;
    translate: -50% 0;
  }
  .below {
    top: auto;
    bottom: -9px;
  }
  .marker {
    position: absolute;
    z-index: 2;
    display: flex;
    translate: -105% -75%;
    filter: drop-shadow(0 1px 1px #0009);
    pointer-events: none;
  }
  /* A phone has the height to lay one card above the other. */
  @container section (width < 400px) {
    .loop {
      max-height: 190px;
    }
    .cards {
      grid-auto-flow: row;
      align-content: space-evenly;
      padding: 0 14px 0 22px;
    }
    .card {
      --action: 24px;
      order: var(--order);
      --wrap: nowrap;
    }
    b,
    .below {
      top: 50%;
      bottom: auto;
      left: 0;
      translate: -65% -50%;
    }
  }
</style>
