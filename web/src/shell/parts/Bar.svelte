<!-- The strip above a board: the way home, the turn line and the tools. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { seatColor } from '../../ui/seats';
  import logo from '../icon.svg';

  interface Props {
    title: string;
    line: string;
    /** The seat that the line is about. */
    seat: number | null;
    /** Whether it waits for someone at this device. */
    urgent?: boolean;
    /** What happened last, where there is room. */
    aside?: string;
    /** Keeps the way home on a phone, for a page with no menu that has one. */
    home?: boolean;
    children: Snippet;
  }
  let { title, line, seat, urgent, aside, home, children }: Props = $props();
</script>

<header>
  <a class={{ home }} href="/" aria-label={t('all-games')} title={t('all-games')}>
    <img src={logo} alt="" width="34" height="34" />
  </a>
  <h1>{title}</h1>
  <div class={['turn', { urgent }]}>
    {#if seat !== null}
      <span class="mark" style:background={seatColor(seat)}>
        <SeatMark {seat} size={13} color="#fff" />
      </span>
    {/if}
    <p role="status" data-turn-line>{line}</p>
  </div>
  <p class="aside" aria-live="polite" data-abridged>{aside}</p>
  <div class="tools">{@render children()}</div>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    height: var(--bar);
    padding: 0 6px 0 8px;
    background: var(--night);
    color: #fff;
    --focus: var(--gold);
  }
  a,
  .tools {
    display: flex;
    flex: none;
  }
  h1 {
    flex: none;
    max-width: 220px;
    margin: 0 10px 0 -2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: var(--paper);
    font: 700 20px var(--serif);
  }
  .turn {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    min-height: 36px;
    padding: 0 16px 0 8px;
    border-radius: 18px;
    font-weight: 600;
    line-height: 1.05;
  }
  .urgent {
    background: var(--gold);
    color: var(--night);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 23px;
    height: 23px;
    border: 1.5px solid #fff;
    border-radius: 50%;
  }
  p {
    margin: 0;
  }
  .turn p,
  .aside {
    display: -webkit-box;
    padding: 1px 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .aside {
    flex: 1 1 0;
    max-width: max-content;
    margin-left: auto;
    color: #b9c7ce;
    font-size: 15px;
    line-height: 1.1;
  }
  @media (max-width: 900px) {
    header {
      gap: 2px;
      padding: 0 2px 0 0;
    }
    a:not(.home),
    .aside {
      display: none;
    }
    a {
      margin-left: 4px;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
    .turn {
      flex: 1;
      gap: 6px;
      height: 100%;
      padding: 0 6px;
      border-radius: 0 14px 14px 0;
      font-size: 14px;
    }
    .home ~ .turn {
      border-radius: 14px;
    }
    .turn p {
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }
</style>
