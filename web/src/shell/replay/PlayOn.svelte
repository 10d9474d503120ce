<script lang="ts">
  import { untrack } from 'svelte';
  import type { Replay } from '../../api/types';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import type { SeatPlan } from '../device';
  import { seatNames } from '../frames';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { ensurePlayer } from '../player/me.svelte';
  import { offered } from '../server';
  import { OfferedBots } from '../setup/bots.svelte';
  import SeatRows from '../setup/SeatRows.svelte';
  import { startTable, USUAL_BOT } from '../setup/start';
  import { Task } from '../task.svelte';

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
  let plans = $state(untrack(asPlayed));
  const bots = new OfferedBots(() => ({ replay: replay.id }));
  const task = new Task();

  /** Each seat keeps its name, and its bot if this server has that. */
  function asPlayed(): SeatPlan[] {
    const names = seatNames(replay.seats);
    return replay.seats.map(({ bot, default_name }, index) => ({
      kind: index === (seat ?? 0) ? 'here' : 'bot',
      name: default_name ? '' : names[index],
      bot: bot && offered.bots.includes(bot) ? bot : USUAL_BOT,
    }));
  }

  async function start() {
    // A name from someone else's game is not the player's own.
    await ensurePlayer();
    const seats = plans.map((plan) => bots.seated(plan));
    await startTable({ replay: replay.id, step }, seats, false);
  }
</script>

<Dialog title={t('replay-play-on')} {close}>
  <p>{t('replay-play-on-help')} {trophies ? t('replay-no-trophy') : ''}</p>
  <SeatRows bind:plans {bots} />
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button primary" data-autofocus onclick={() => task.run(start)}>
      <Icon name="play" />{t('setup-start')}
    </button>
  {/snippet}
</Dialog>

<style>
  p {
    margin: 0 0 12px;
  }
</style>
