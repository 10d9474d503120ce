<script lang="ts">
  import SeatMark from '../../ui/SeatMark.svelte';
  import type { SeatPlan } from '../device';
  import { refuseUnseen } from '../parts/fields';
  import { offered } from '../server';
  import { text } from '../text';

  let { plans = $bindable() }: { plans: SeatPlan[] } = $props();
  const BOT = 'bot:';

  function choose(plan: SeatPlan, value: string) {
    if (value === 'here' || value === 'friend') plan.kind = value;
    else Object.assign(plan, { kind: 'bot', bot: value.slice(BOT.length) });
  }
</script>

<ol class="bare-list">
  {#each plans as plan, seat (seat)}
    <li>
      <SeatMark {seat} size={20} />
      <select
        class="field"
        aria-label={text.setup.seat(seat)}
        value={plan.kind === 'bot' ? BOT + plan.bot : plan.kind}
        onchange={(event) => choose(plan, event.currentTarget.value)}
      >
        <option value="here">{text.setup.here}</option>
        <option value="friend">{text.setup.friend}</option>
        {#each offered.bots as bot (bot)}
          <option value={BOT + bot}>{text.seats.bot(bot)}</option>
        {/each}
      </select>
      {#if plan.kind === 'here'}
        <input
          class="field"
          maxlength="40"
          placeholder={text.seats.unnamed(seat)}
          aria-label={text.setup.nameAt(seat)}
          bind:value={plan.name}
          {@attach refuseUnseen}
        />
      {:else}
        <span class="side-note">
          {plan.kind === 'friend' ? text.setup.friendHelp : text.setup.botHelp(plan.bot)}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    margin-top: 8px;
  }
  span {
    line-height: 1.1;
  }
</style>
