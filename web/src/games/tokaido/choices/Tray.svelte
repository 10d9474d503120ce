<!-- A choice, laid out on the picture of the place where it is made. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { colorOf, crest } from '../art/icons';
  import { t } from '../messages';
  import Print from '../scenes/Print.svelte';
  import { activePawn, kindOf } from '../table';
  import type { Frame } from '../types';

  interface Props {
    frame: Frame;
    title: string;
    /** The kind of place whose crest heads it. */
    place: string;
    /** The picture that it lies on, if not that of the space. */
    scene?: string;
    /** Whether coins are at stake, so that it shows the purse. */
    priced?: boolean;
    children: Snippet;
    footer?: Snippet;
  }
  let { frame, title, place, scene, priced = false, children, footer }: Props = $props();

  let folded = $state(false);
  const pawn = $derived(activePawn(frame));
  const space = $derived(frame.board.spaces[pawn?.space ?? -1]);
</script>

<section class={{ folded }} aria-label={title} data-guide="choice" style:--color={colorOf(place)}>
  {#if space && frame.view.active !== null}
    <div class="print">
      <Print {frame} pawn={frame.view.active} kind={scene ?? kindOf(space)} />
    </div>
  {/if}
  <header>
    <Art picture={crest(place)} size={26} />
    <h2>{title}</h2>
    {#if priced && pawn}
      <span class="purse">{t('purse')} <Amount of="coins" count={pawn.coins} /></span>
    {/if}
    <button
      type="button"
      aria-label={t(folded ? 'unfold' : 'fold')}
      title={t(folded ? 'unfold' : 'fold')}
      onclick={() => (folded = !folded)}
    >
      <svg viewBox="0 0 24 24" width="22" aria-hidden="true">
        <path d={folded ? 'M7 9l5-5 5 5M7 15l5 5 5-5' : 'M7 4l5 5 5-5M7 20l5-5 5 5'} />
      </svg>
    </button>
  </header>
  <div class="choices">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'head foot' auto 'body body' auto / minmax(0, 1fr) auto;
    max-width: min(100%, 940px);
    padding: 0 6px 6px;
    border-top: 4px solid var(--color);
    border-radius: 8px;
    background: #fffefb;
    box-shadow:
      0 0 0 1px var(--washi-line),
      0 8px 30px #2b1d0a55;
    pointer-events: auto;
    animation: rise 0.2s ease-out;
  }
  header {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 8px;
    min-height: 38px;
    padding: 0 8px 0 4px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    margin: 0;
    font: 700 18px/1.1 var(--mincho);
    overflow-wrap: anywhere;
  }
  .purse {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  header button {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    padding: 0;
    border: 1px solid var(--washi-line);
    border-radius: 50%;
    background: none;
    fill: none;
    stroke: var(--muted);
    stroke-width: 2;
  }
  section.folded > :not(header) {
    display: none;
  }
  .folded {
    padding-bottom: 0;
  }
  .print {
    position: relative;
    grid-area: body;
    border: 1px solid #2b2a33;
  }
  .choices {
    position: relative;
    display: flex;
    grid-area: body;
    justify-content: center;
    gap: 10px;
    padding: 10px 12px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: foot;
    justify-content: center;
    gap: 8px;
    padding: 3px 0;
  }
  footer:empty {
    display: none;
  }
  @container (width >= 600px) {
    .print ~ .choices {
      justify-content: flex-end;
    }
    /* Room for the traveler, for as long as the cards can spare it. */
    .print ~ .choices::before {
      content: '';
      flex: 1 1000 auto;
      width: var(--tray-scene, 270px);
    }
    footer :global(.button) {
      min-height: 36px;
    }
  }
  @container (width < 600px) {
    section {
      flex: 1;
      grid-template: 'head' auto 'print' auto 'body' auto 'foot' auto / minmax(0, 1fr);
      padding-bottom: 3px;
      border-radius: 12px 12px 0 0;
    }
    .print {
      display: var(--tray-banner, block);
      grid-area: print;
      height: 88px;
    }
    header {
      min-height: 34px;
    }
    .choices {
      flex-wrap: wrap;
      gap: 8px;
      padding: 6px 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 14px;
    }
  }
</style>
