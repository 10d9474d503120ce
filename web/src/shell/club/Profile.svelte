<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n';
  import { date } from '../../i18n/format';
  import GameChoice from '../parts/GameChoice.svelte';
  import Icon from '../parts/Icon.svelte';
  import { ChosenGame } from './chosen-game.svelte';
  import { isMe, type AtClub } from './connection.svelte';
  import MemberActions from './MemberActions.svelte';
  import MemberRecord from './MemberRecord.svelte';
  import OpenTable from './OpenTable.svelte';
  import ResultList from './ResultList.svelte';

  let { club, connection, id }: AtClub & { id: string } = $props();
  const game = untrack(() => new ChosenGame(club));
  const member = $derived(club.members.find(({ player }) => player === id));
  let challenging = $state(false);
</script>

{#if member}
  <div class="page-heading">
    <div>
      <h2 class="part-heading"><bdi>{member.name}</bdi></h2>
      <span class="side-note">
        {#if member.organiser}<span class="tag">{t('roster-organiser')}</span>{/if}
        {t('roster-since', { date: date(member.joined_at) })}
      </span>
    </div>
    {#if !isMe(id)}
      <button class="button primary" onclick={() => (challenging = true)}>
        <Icon name="flag" />{t('profile-challenge')}
      </button>
    {/if}
  </div>
  <MemberActions {club} {connection} {member} />
  <div class="page-column"><GameChoice bind:game={game.name} /></div>
  {#key game.name}
    <div class="columns">
      <div><MemberRecord {club} {connection} {member} game={game.name} /></div>
      <section aria-label={t('result-history')}>
        <h3 class="section-heading">{t('result-history')}</h3>
        <ResultList {club} {connection} game={game.name} player={id} />
      </section>
    </div>
  {/key}
  {#if challenging}<OpenTable {club} challenged={id} close={() => (challenging = false)} />{/if}
{:else}
  <p>{t('profile-gone')}</p>
{/if}

<style>
  .page-heading {
    margin-bottom: 10px;
  }
</style>
