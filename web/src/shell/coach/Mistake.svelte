<!-- A costly decision, beside the better move. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { messageOf } from '../notices.svelte';
  import Problem from '../parts/Problem.svelte';
  import { text } from '../text';
  import { remarksText } from '../text/coach';
  import { fetchFrame, stopAt, type Viewer } from './viewer.svelte';

  interface Props {
    viewer: Viewer;
    mistake: Schemas['ReviewedMistake'];
    rank: number;
    show: () => void;
  }
  let { viewer, mistake, rank, show }: Props = $props();
  const { replay, game } = $derived(viewer);
</script>

{#await fetchFrame(replay, mistake.step, mistake.seat) then frame}
  <article>
    <h3>
      {rank}.
      <SeatMark seat={mistake.seat} />
      {text.review.decision(frame.seats[mistake.seat].name, stopAt(replay, mistake.step))}
    </h3>
    <p class="side-note">{text.review.cost(mistake.cost, mistake.points, viewer.forTrophy)}</p>
    <dl>
      {#each ['played', 'better'] as const as which (which)}
        <div class={which}>
          <dt>{text.review[which]}</dt>
          <dd>
            {game.describeAction(mistake[which], frame)}
            <small>{game.explainAction?.(mistake[which], frame)}</small>
          </dd>
        </div>
      {/each}
    </dl>
    <!-- An old review was stored in English. -->
    <p class="side-note">
      {mistake.remarks ? remarksText(mistake.remarks, game, frame) : mistake.reason}
    </p>
    <button class="button small" onclick={show}>{text.review.show}</button>
  </article>
{:catch error}
  <Problem message={messageOf(error)} />
{/await}

<style>
  article {
    margin-bottom: 10px;
    padding: 10px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  h3 {
    margin: 0;
    font-size: 17px;
  }
  p {
    margin: 2px 0 8px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin: 0 0 6px;
  }
  dl div {
    padding: 6px 10px;
    border-radius: 8px;
    background: #fdeae4;
  }
  dl .better {
    background: #e2f2e3;
  }
  dt {
    font-size: 13px;
    font-weight: 700;
  }
  small {
    display: block;
    font-size: 14px;
  }
  dd {
    margin: 0;
    font-size: 16px;
  }
</style>
