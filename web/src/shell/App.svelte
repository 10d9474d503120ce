<script lang="ts">
  import { t } from '../i18n';
  import { setMuted } from '../ui/sound';
  import Tooltip from '../ui/Tooltip.svelte';
  import JoinPage from './club/JoinPage.svelte';
  import ProgressPage from './coach/ProgressPage.svelte';
  import PuzzlePage from './coach/PuzzlePage.svelte';
  import CrewPage from './crew/CrewPage.svelte';
  import { settings } from './device';
  import Home from './home/Home.svelte';
  import DeadEnd from './parts/DeadEnd.svelte';
  import Loading from './parts/Loading.svelte';
  import Notices from './parts/Notices.svelte';
  import { player } from './player/me.svelte';
  import PairPage from './player/PairPage.svelte';
  import PlayerPage from './player/PlayerPage.svelte';
  import { subscribe } from './player/push';
  import ReplayPage from './replay/ReplayPage.svelte';
  import { followLink, router } from './router.svelte';
  import { followLanguage, start } from './start';
  import TablePage from './table/TablePage.svelte';

  const PAGES = {
    t: TablePage,
    replay: ReplayPage,
    crew: CrewPage,
    p: PuzzlePage,
    coach: ProgressPage,
  };
  // Most visitors never need these.
  const LATER = {
    box: () => import('./box/BoxPage.svelte'),
    club: () => import('./club/ClubPage.svelte'),
  };
  // A club's page has parts of its own, and stays as the address moves between them.
  const path = $derived(/^\/club\/[\w-]+/.exec(router.path)?.[0] ?? router.path);
  const route = $derived(/^\/(t|replay|crew|p|coach|box|club)\/([\w-]+)\/?$/.exec(path));
  const started = start();
  const playerId = $derived(player.me?.id);
  const language = $derived(settings.value.language);

  $effect(() => {
    if (language) started.then(followLanguage).catch(() => {});
  });
  $effect(() => setMuted(settings.value.muted));
  $effect(() => {
    // Where this fails, the notices of an open tab take over.
    if (playerId) started.then(subscribe).catch(() => {});
  });
</script>

<svelte:document onclick={followLink} />

{#await started then}
  {#key path}
    <svelte:boundary onerror={(error) => console.error(error)}>
      {#if route && route[1] in LATER}
        {#await LATER[route[1] as keyof typeof LATER]()}
          <Loading />
        {:then { default: Page }}
          <Page id={route[2]} />
        {:catch}
          <DeadEnd title={t('error-unreachable-title')} error={t('error-unreachable')} retry />
        {/await}
      {:else if route}
        {const Page = $derived(PAGES[route[1] as keyof typeof PAGES])}
        <Page id={route[2]} />
      {:else if router.path === '/'}
        <Home />
      {:else if router.path === '/me'}
        <PlayerPage />
      {:else if router.path === '/pair'}
        <PairPage />
      {:else if router.path === '/join'}
        <JoinPage />
      {:else}
        <DeadEnd title={t('error-no-page-title')} error={t('error-no-page')} />
      {/if}
      {#snippet failed(error)}
        <DeadEnd title={t('error-crash-title')} {error} retry />
      {/snippet}
    </svelte:boundary>
  {/key}
{:catch error}
  <DeadEnd title={t('error-unreachable-title')} {error} retry />
{/await}
<Notices />
<Tooltip />
