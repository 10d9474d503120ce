<script lang="ts">
  import type { Club } from '../../api/types';
  import { t } from '../../i18n';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { byName, isMe } from '../club/connection.svelte';
  import type { SeatPlan } from '../device';
  import { botLabel, unnamedSeat } from '../names';
  import { refuseUnseen } from '../parts/fields';
  import type { OfferedBots } from './bots.svelte';
  import { ownSeat } from './start';

  interface Props {
    plans: SeatPlan[];
    bots: OfferedBots;
    club?: Club | null;
    /** By seat, the member who is challenged. */
    invited?: (string | null)[];
  }
  let { plans = $bindable(), invited = $bindable([]), bots, club }: Props = $props();
  const [BOT, MEMBER] = ['bot:', 'member:'];
  const others = $derived(club ? byName(club).filter(({ player }) => !isMe(player)) : []);

  function choose(seat: number, value: string) {
    invited[seat] = value.startsWith(MEMBER) ? value.slice(MEMBER.length) : null;
    if (value.startsWith(BOT))
      Object.assign(plans[seat], { kind: 'bot', bot: value.slice(BOT.length) });
    else plans[seat].kind = value === 'here' ? 'here' : 'friend';
  }

  function friendHelp(seat: number): string {
    if (!club) return t('setup-friend-help');
    return invited[seat] ? t('club-table-challenge-help') : t('club-table-any-member-help');
  }
</script>

<ol class="bare-list">
  {#each plans as plan, seat (seat)}
    {const seated = $derived(bots.seated(plan).bot)}
    <li>
      <SeatMark {seat} size={20} />
      <select
        class="field"
        aria-label={t('setup-seat', { number: seat + 1 })}
        value={plan.kind === 'bot'
          ? BOT + seated
          : invited[seat]
            ? MEMBER + invited[seat]
            : plan.kind}
        onchange={(event) => choose(seat, event.currentTarget.value)}
      >
        <option value="here">{t('setup-here')}</option>
        <option value="friend">{club ? t('club-table-any-member') : t('setup-friend')}</option>
        {#each bots.choices(plan) as bot (bot)}
          <option value={BOT + bot}>{botLabel(bot)}</option>
        {/each}
        {#if others.length}
          <optgroup label={t('club-table-challenge')}>
            {#each others as { player, name } (player)}
              <option value={MEMBER + player}>{name}</option>
            {/each}
          </optgroup>
        {/if}
      </select>
      {#if club && seat === ownSeat(plans)}
        <span class="side-note">{t('club-table-you')}</span>
      {:else if plan.kind === 'here'}
        <input
          class="field"
          maxlength="40"
          placeholder={unnamedSeat(seat)}
          aria-label={t('setup-name-at', { number: seat + 1 })}
          bind:value={plan.name}
          {@attach refuseUnseen}
        />
      {:else if plan.kind === 'bot' && seated !== plan.bot}
        <span class="side-note replaced" role="status">
          {t('setup-bot-unfit', { bot: plan.bot })}
        </span>
      {:else}
        <span class="side-note">
          {plan.kind === 'friend'
            ? friendHelp(seat)
            : (t.find(`bot-help-${plan.bot}`) ?? t('bot-added-help'))}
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
