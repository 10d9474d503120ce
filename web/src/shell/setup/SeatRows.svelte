<script lang="ts">
  import SeatMark from '../../ui/SeatMark.svelte';
  import type { SeatPlan } from '../device';
  import { refuseUnseen } from '../parts/fields';
  import { text } from '../text';
  import type { OfferedBots } from './bots.svelte';

  let { plans = $bindable(), bots }: { plans: SeatPlan[]; bots: OfferedBots } = $props();
  const BOT = 'bot:';

  function choose(plan: SeatPlan, value: string) {
    if (value === 'here' || value === 'friend') plan.kind = value;
    else Object.assign(plan, { kind: 'bot', bot: value.slice(BOT.length) });
  }
</script>

<ol class="bare-list">
  {#each plans as plan, seat (seat)}
    {const seated = $derived(bots.seated(plan).bot)}
    <li>
      <SeatMark {seat} size={20} />
      <select
        class="field"
        aria-label={text.setup.seat(seat)}
        value={plan.kind === 'bot' ? BOT + seated : plan.kind}
        onchange={(event) => choose(plan, event.currentTarget.value)}
      >
        <option value="here">{text.setup.here}</option>
        <option value="friend">{text.setup.friend}</option>
        {#each bots.choices(plan) as bot (bot)}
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
      {:else if plan.kind === 'bot' && seated !== plan.bot}
        <span class="side-note replaced" role="status">{text.setup.botUnfit(plan.bot)}</span>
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
  .replaced {
    color: #7d1f0c;
    overflow-wrap: anywhere;
  }
</style>
