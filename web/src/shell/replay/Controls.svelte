<script lang="ts">
  import { t } from '../../i18n';
  import { GRADE_COLORS } from '../../ui/GradeMark.svelte';
  import type { Mark } from '../coach/reviewer.svelte';
  import { saveLink } from '../download';
  import Icon from '../parts/Icon.svelte';
  import type { IconName } from '../parts/icons';
  import { stopAt, type Viewer } from './viewer.svelte';

  /** The costliest. More would run together. */
  const MOST_MARKS = 15;

  interface Props {
    viewer: Viewer;
    marks: Mark[];
    back: () => void;
    /** Leaves the room of its second row to the board. */
    brief: boolean;
    /** A table can start only from the game's own positions. */
    inLine: boolean;
    share: () => void;
    playOn: () => void;
    remove: () => void;
  }
  let { viewer, marks, back, brief, inLine, share, playOn, remove }: Props = $props();

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = (event.target as Element).closest('input, select, dialog');
    if (!by || taken || event.altKey || event.defaultPrevented) return;
    event.preventDefault();
    if (by < 0) back();
    else viewer.goTo(viewer.index + 1);
  }

  function paused(then: () => void) {
    return () => {
      viewer.pause();
      then();
    };
  }
</script>

<svelte:window {onkeydown} />

{#snippet control(icon: IconName, label: string, onclick: () => void)}
  <button class="icon-button" aria-label={label} title={label} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<footer>
  <div class="transport">
    {@render control('first', t('replay-first'), () => viewer.goTo(0))}
    {@render control('previous', t('replay-previous'), back)}
    {@render control(
      viewer.playing ? 'pause' : 'play',
      viewer.playing ? t('replay-pause') : t('replay-play'),
      () => (viewer.playing ? viewer.pause() : viewer.play()),
    )}
    {@render control('next', t('replay-forward'), () => viewer.goTo(viewer.index + 1))}
    {@render control('last', t('replay-last'), () => viewer.goTo(viewer.last))}
    <div class="timeline">
      {#each marks.slice(0, MOST_MARKS) as { step, grade } (step)}
        <i
          class={grade}
          style:--along={stopAt(viewer.replay, step) / viewer.last}
          style:background={GRADE_COLORS[grade]}
        ></i>
      {/each}
      <input
        type="range"
        aria-label={t('replay-slider')}
        max={viewer.last}
        value={viewer.index}
        oninput={(event) => viewer.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
    <span>{viewer.index} / {viewer.last}</span>
  </div>
  <div class="extras" style:display={brief ? 'none' : undefined}>
    <select
      class="field"
      aria-label={t('replay-perspective')}
      bind:value={() => viewer.seat, (seat) => viewer.goTo(viewer.index, seat)}
    >
      <option value={null}>{t('replay-spectator')}</option>
      {#each viewer.shown.frame.seats as { name }, seat (seat)}
        <option value={seat}>{t('replay-perspective-of', { name })}</option>
      {/each}
    </select>
    {@render control('link', t('replay-sharing-title'), paused(share))}
    <a
      class="icon-button"
      href="/api/replays/{viewer.replay.id}/record"
      download="{t('file-record', { game: viewer.replay.game })}.json"
      onclick={saveLink}
      aria-label={t('replay-download')}
      title={t('replay-download')}
    >
      <Icon name="download" />
    </a>
    {#if viewer.replay.upload}{@render control('trash', t('replay-delete'), paused(remove))}{/if}
    <button
      class="button small"
      disabled={inLine || viewer.shown.frame.over}
      onclick={paused(playOn)}
    >
      {t('replay-play-on')}
    </button>
  </div>
</footer>

<style>
  footer,
  div {
    display: flex;
    align-items: center;
  }
  footer {
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 4px 8px;
    background: var(--night);
    color: #fff;
    --focus: var(--gold);
  }
  .transport {
    flex: 999 1 350px;
  }
  .transport .icon-button {
    width: 36px;
  }
  .extras {
    flex: 1 1 auto;
    gap: 4px;
    max-width: 100%;
  }
  .timeline {
    position: relative;
    flex: 1;
    margin: 0 8px;
  }
  /* Above the track, where the thumb's middle would be. A worse move has a taller mark. */
  i {
    position: absolute;
    bottom: 22px;
    left: calc(6px + var(--along) * (100% - 16px));
    width: 4px;
    height: 5px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px #fff;
    pointer-events: none;
  }
  .mistake {
    height: 9px;
  }
  .blunder {
    height: 13px;
  }
  input {
    flex: 1;
    width: 0;
    height: 32px;
    margin: 0;
    accent-color: var(--gold);
  }
  span {
    font-size: 15px;
    font-variant-numeric: tabular-nums;
  }
  select {
    flex: 1;
    width: 140px;
    height: 34px;
    border-color: #7d909a;
    background: var(--night);
    font-size: 15px;
  }
  a {
    color: inherit;
  }
  .button {
    flex: none;
  }
</style>
