<script lang="ts">
  import { setMuted } from '../ui/sound';
  import Tooltip from '../ui/Tooltip.svelte';
  import ProgressPage from './coach/ProgressPage.svelte';
  import PuzzlePage from './coach/PuzzlePage.svelte';
  import CrewPage from './crew/CrewPage.svelte';
  import { settings } from './device';
  import Home from './home/Home.svelte';
  import DeadEnd from './parts/DeadEnd.svelte';
  import Notices from './parts/Notices.svelte';
  import { player } from './player/me.svelte';
  import PairPage from './player/PairPage.svelte';
  import PlayerPage from './player/PlayerPage.svelte';
  import { subscribe } from './player/push';
  import ReplayPage from './replay/ReplayPage.svelte';
  import { followLink, router } from './router.svelte';
  import { start } from './start';
  import TablePage from './table/TablePage.svelte';
  import { text } from './text';

  const PAGES = {
    t: TablePage,
    replay: ReplayPage,
    crew: CrewPage,
    p: PuzzlePage,
    coach: ProgressPage,
  };
  const route = $derived(/^\/(t|replay|crew|p|coach)\/([\w-]+)\/?$/.exec(router.path));
  const started = start();
  const playerId = $derived(player.me?.id);

  $effect(() => setMuted(settings.value.muted));
  $effect(() => {
    // Where this fails, the notices of an open tab take over.
    if (playerId) started.then(subscribe).catch(() => {});
  });
</script>

<svelte:document onclick={followLink} />

{#await started then}
  {#key router.path}
    <svelte:boundary onerror={(error) => console.error(error)}>
      {#if route}
        {const Page = $derived(PAGES[route[1] as keyof typeof PAGES])}
        <Page id={route[2]} />
      {:else if router.path === '/'}
        <Home />
      {:else if router.path === '/me'}
        <PlayerPage />
      {:else if router.path === '/pair'}
        <PairPage />
      {:else}
        <DeadEnd title={text.errors.noPageTitle} error={text.errors.noPage} />
      {/if}
      {#snippet failed(error)}
        <DeadEnd title={text.errors.crashTitle} {error} retry />
      {/snippet}
    </svelte:boundary>
  {/key}
{:catch error}
  <DeadEnd title={text.errors.unreachableTitle} {error} retry />
{/await}
<Notices />
<Tooltip />
