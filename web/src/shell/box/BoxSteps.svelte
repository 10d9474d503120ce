<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameListing } from '../../api/types';
  import type { AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { seasonPath } from '../club/connection.svelte';
  import { Fetched } from '../fetched.svelte';
  import { unnamedSeat } from '../names';
  import Choice from '../parts/Choice.svelte';
  import Page from '../parts/Page.svelte';
  import Title from '../parts/Title.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import Deal from './Deal.svelte';
  import { pads, type Pad } from './kept';
  import { fetchClub } from './pad';
  import People from './People.svelte';
  import Scores from './Scores.svelte';

  const STEPS = ['players', 'deal', 'pad'] as const;

  let { key, listing, game }: { key: string; listing: GameListing; game: AnyGame } = $props();
  // Another tab may clear it away.
  const first = untrack(() => pads.value[key]);
  const pad = $derived(pads.value[key] ?? first);
  const clubId = $derived(pad.club);
  const fetched = new Fetched(() => fetchClub(clubId));
  const club = $derived(fetched.value?.id === clubId ? fetched.value : null);
  const names = $derived(
    pad.people.map(({ player, name, kept }, seat) => {
      if (kept) return t('unnumbered-former_player');
      const member = club?.members.find((one) => one.player === player);
      return member?.name ?? (name.trim() || unnamedSeat(seat));
    }),
  );
  const step = $derived(pad.done ? 'pad' : pad.step);
  const change = (edit: (pad: Pad) => void) =>
    pads.update((kept) => edit((kept[key] ??= structuredClone(pad))));
  const parts = $derived({ listing, game, pad, names, club, change });

  $effect(() => void (step && scrollTo(0, 0)));
</script>

<Title parts={[t('box-title'), listing.title]} />
<Page width={620}>
  <div class="page-heading">
    <h1>{listing.title}</h1>
    {#if club}<a href={pad.season ? seasonPath(club.id, pad.season) : `/club/${club.id}`}>
        <bdi>{club.name}</bdi>
      </a>{/if}
  </div>
  {#if pad.corrects && !pad.done}<p class="tag">{t('box-correcting')}</p>{/if}
  {#if !pad.done}
    <Choice
      label={t('box-title')}
      choices={STEPS.map((value) => ({ value, label: t(`box-step-${value}`) }))}
      value={step}
      change={(next) => change((pad) => (pad.step = next))}
    />
  {/if}
  <Unfetched {fetched} />
  {#if step === 'players'}
    <People {...parts} />
  {:else if step === 'deal'}
    <Deal {...parts} />
  {:else}
    <Scores {...parts} />
  {/if}
</Page>

<style>
  .page-heading {
    gap: 0 12px;
    margin-bottom: 0;
  }
  .page-heading h1 {
    font-size: 30px;
  }
  p {
    margin: 4px 0 0;
    background: var(--gold);
    font-size: 16px;
  }
  a {
    padding: 4px 0;
    color: var(--accent);
    overflow-wrap: anywhere;
  }
</style>
