<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Loading from '../parts/Loading.svelte';
  import { ownTable, player } from '../player/me.svelte';
  import Replay from './Replay.svelte';
  import { fetchFrame, stopAt, Viewer } from './viewer.svelte';

  let { id }: { id: string } = $props();
  const query = new URLSearchParams(location.search);

  async function load(): Promise<{ viewer: Viewer; held: number[] }> {
    const [replay, own] = await Promise.all([
      api.get('/api/replays/{id}', byId(id)),
      player.me && ownTable(id),
    ]);
    const index = stopAt(replay, Number(query.get('step') ?? (query.has('review') ? Infinity : 0)));
    const seat = [...replay.seats.keys()].find((n) => String(n) === query.get('seat')) ?? null;
    const [game, frame] = await Promise.all([
      loadGame(replay.game),
      fetchFrame(replay, replay.stops[index].step, seat),
    ]);
    return { viewer: new Viewer(replay, game, { index, frame }), held: own?.held ?? [] };
  }
</script>

{#await untrack(load)}
  <Loading />
{:then { viewer, held }}
  <Replay {viewer} {held} reviewing={query.has('review')} analysing={query.has('analyse')} />
{:catch error}
  <DeadEnd title={t('error-replay-title')} {error} />
{/await}
