<!-- Opens the pad that the address asks for: the game's own, a season's fixture's, or a result's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Loading from '../parts/Loading.svelte';
  import { player } from '../player/me.svelte';
  import { readQuery } from '../query';
  import { router } from '../router.svelte';
  import { listingOf, offered } from '../server';
  import BoxSteps from './BoxSteps.svelte';
  import { pads } from './kept';
  import { blankPad, fetchClub, moveToClub, padOfFixture, padOfResult } from './pad';

  let { id }: { id: string } = $props();

  async function open() {
    const listing = listingOf(id);
    const { club, season, fixture, result } = readQuery();
    const key = result ?? fixture ?? id;
    let pad = structuredClone(pads.value[key]);
    if (result) {
      const stored = await padOfResult(listing, club, result);
      if (pad?.corrects !== stored.corrects || pad.done) pad = stored;
    } else if (fixture) pad = await padOfFixture(listing, club, season, fixture, pad);
    else {
      // Coming from a club to log a game, nobody wants the one that was logged last.
      if (!pad || (club && pad.done)) pad = blankPad(listing, pad);
      const wanted = player.me?.clubs.find((one) => one.id === (club ?? pad.club))?.id ?? null;
      if (wanted !== pad.club && !pad.done) moveToClub(pad, await fetchClub(wanted));
      history.replaceState(null, '', location.pathname);
    }
    pads.update((kept) => {
      for (const other in kept) if (kept[other].done && !isGame(other)) delete kept[other];
      kept[key] = pad;
    });
    return { key, listing, game: await loadGame(id) };
  }

  const isGame = (key: string) => offered.games.some(({ name }) => name === key);
</script>

{#key router.search}
  {#await untrack(open)}
    <Loading />
  {:then opened}
    <BoxSteps {...opened} />
  {:catch error}
    <DeadEnd title={t('box-cannot-open')} {error} retry />
  {/await}
{/key}
