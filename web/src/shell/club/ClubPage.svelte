<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Icon from '../parts/Icon.svelte';
  import Loading from '../parts/Loading.svelte';
  import Page from '../parts/Page.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Title from '../parts/Title.svelte';
  import { router } from '../router.svelte';
  import { ClubConnection } from './connection.svelte';
  import HouseRules from './HouseRules.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import Overview from './Overview.svelte';
  import Profile from './Profile.svelte';
  import Roster from './Roster.svelte';
  import Season from './Season.svelte';
  import Seasons from './Seasons.svelte';
  import Standings from './Standings.svelte';

  const PARTS = {
    play: Overview,
    standings: Standings,
    seasons: Seasons,
    members: Roster,
    rules: HouseRules,
  };
  type Part = keyof typeof PARTS;
  const PARENTS: Record<string, Part> = { season: 'seasons', member: 'members' };

  let { id }: { id: string } = $props();
  const connection = untrack(() => new ClubConnection(id));
  const club = $derived(connection.club.value);
  const [part, subject] = $derived(router.path.split('/').slice(3));
  const tab = $derived(PARENTS[part] ?? (part in PARTS ? (part as Part) : 'play'));
  const tabs = $derived(
    (Object.keys(PARTS) as Part[]).map((name) => ({
      href: name === 'play' ? `/club/${id}` : `/club/${id}/${name}`,
      label: t(`club-tab-${name}`),
      current: name === tab,
    })),
  );
  let inviting = $state(false);
</script>

{#if connection.barred}
  <DeadEnd title={t('club-cannot-open')} error={connection.barred} />
{:else if club}
  <Title parts={[club.name]} />
  <Page width={1040}>
    <div class="page-heading">
      <div>
        <h1>{club.name}</h1>
        <p class="side-note" role="status">
          {connection.lost
            ? t('club-reconnecting')
            : t('club-members', { members: club.members.length })}
        </p>
      </div>
      {#if club.invitation}
        <button class="button" onclick={() => (inviting = true)}>
          <Icon name="link" />{t('inviting-invite')}
        </button>
      {/if}
    </div>
    <Tabs label={t('club-parts')} {tabs} />
    {#key router.path}
      {#if part === 'season' && subject}
        <Season {club} {connection} id={subject} />
      {:else if part === 'member' && subject}
        <Profile {club} {connection} id={subject} />
      {:else}
        {const Shown = $derived(PARTS[tab])}
        <Shown {club} {connection} />
      {/if}
    {/key}
  </Page>
  {#if inviting && club.invitation}
    <InviteDialog {connection} invitation={club.invitation} close={() => (inviting = false)} />
  {/if}
{:else if connection.club.error && connection.lost}
  <DeadEnd title={t('club-cannot-open')} error={connection.club.error} retry />
{:else}
  <Loading />
{/if}

<style>
  .page-heading {
    flex-wrap: nowrap;
    margin-bottom: 4px;
  }
  p {
    margin: 0;
  }
  button {
    flex: none;
  }
  @media (max-width: 600px) {
    .page-heading h1 {
      font-size: 30px;
    }
  }
</style>
