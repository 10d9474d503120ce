<!-- The evolution track, as a bookcase: each step is a place on a shelf. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Mark from '../art/Mark.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';

  const SPINE = 19;
  const BINDINGS = ['#1f6560', '#7d2622', '#2c4a78', '#5c4318'];
  const table = useTable();
  const { view, board } = $derived(table);
  const steps = $derived((board.book_steps.at(-1) ?? 0) + 1);
  let width = $state(0);
  const shelves = $derived(Math.ceil(steps / Math.max(8, Math.floor(width / SPINE))));
  const across = $derived(Math.ceil(steps / shelves));
  const namesAt = (step: number) =>
    table.owners.filter((player) => player.evolution === step).map(({ seat }) => table.names[seat]);
</script>

<section aria-label={t('score-evolution')} data-guide="evolution">
  <h2 class="dj-title">{t('score-evolution')}</h2>
  <div class="case" style:--across={across} style:--shelves={shelves} bind:clientWidth={width}>
    {#each { length: steps }, step (step)}
      {const book = $derived(board.book_steps.lastIndexOf(step) + 1)}
      {const here = $derived(namesAt(step))}
      <div
        class={['step', { book }]}
        style:--binding={BINDINGS[book % BINDINGS.length]}
        {@attach target(() => ({
          label: t('evolution-step', { step, book }),
          detail: [
            here.length ? t('here', { names: here }) : '',
            t('evolution-help', { times: view.museum.multiplier }),
          ],
        }))}
      >
        {book ? `×${book}` : step}
      </div>
    {/each}
    {#each table.owners as { seat, evolution } (seat)}
      <span
        data-at="evolution:{seat}"
        style:left="calc({((evolution % across) + 0.5) / across} * 100% + {(seat % 2) * 9 - 11}px)"
        style:top="calc({(Math.floor(evolution / across) + 1) / shelves} * 100% - {seat < 2
          ? 11
          : 19}px)"
      >
        <Mark {seat} {board} size={14} outline="#fff" />
      </span>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 1px 4px 3px;
    border-radius: 3px;
    background: var(--parchment);
    box-shadow: var(--lift);
  }
  h2 {
    font-size: 16px;
    font-style: italic;
    line-height: 18px;
  }
  .case {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(var(--shelf, 24px), 1fr);
    background: linear-gradient(transparent calc(100% - 3px), #6b4020 0) 0 0 / 100%
      calc(100% / var(--shelves));
  }
  .step {
    margin: 5px 1px 3px;
    border: 1px solid var(--rule);
    border-bottom: 0;
    color: var(--faint);
    font-size: 11px;
    text-align: center;
  }
  .book {
    margin-top: 2px;
    padding-top: 1px;
    border: 0;
    border-radius: 3px 3px 0 0;
    background:
      linear-gradient(
        transparent 19px,
        #e2bf6a 0 20px,
        transparent 0 22px,
        #e2bf6a 0 23px,
        transparent 0
      ),
      var(--binding);
    color: #fff3c8;
    font-size: 12px;
    font-weight: 800;
    letter-spacing: -0.07em;
    white-space: nowrap;
    box-shadow:
      inset -3px 0 4px #0006,
      inset 2px 0 2px #fff3;
  }
  span {
    position: absolute;
    display: flex;
    filter: drop-shadow(0 1px 1px #000);
    transition:
      left 0.4s,
      top 0.4s;
    pointer-events: none;
  }
  @container section (width >= 240px) {
    .case {
      --shelf: 29px;
    }
  }
</style>
