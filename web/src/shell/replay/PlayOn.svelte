<script lang="ts">
  import { untrack } from 'svelte';
  import type { Replay } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import SeatRows from '../setup/SeatRows.svelte';
  import { againstBots, startTable, USUAL_BOT } from '../setup/start';
  import { Task } from '../task.svelte';
  import { text } from '../text';

  interface Props {
    replay: Replay;
    step: number;
    /** The seat to offer to this device. */
    seat: number | null;
    /** Whether this game has trophies to win. */
    trophies: boolean;
    close: () => void;
  }
  let { replay, step, seat, trophies, close }: Props = $props();
  let plans = $state(untrack(() => againstBots(replay.seats.length, USUAL_BOT, seat ?? 0)));
  const task = new Task();
</script>

<Dialog title={text.replay.playOn} {close}>
  <p>{text.replay.playOnHelp} {trophies ? text.replay.noTrophy : ''}</p>
  <SeatRows bind:plans />
  <Problem message={task.error} />
  {#snippet footer()}
    <button
      class="button primary"
      data-autofocus
      onclick={() => task.run(() => startTable({ replay: replay.id, step }, plans, false))}
    >
      <Icon name="play" />{text.setup.start}
    </button>
  {/snippet}
</Dialog>

<style>
  p {
    margin: 0 0 12px;
  }
</style>
