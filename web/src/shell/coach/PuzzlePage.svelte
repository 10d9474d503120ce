<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Loading from '../parts/Loading.svelte';
  import { fetchPlace } from './line.svelte';
  import Puzzle from './Puzzle.svelte';

  let { id }: { id: string } = $props();

  async function load() {
    const puzzle = await api.get('/api/puzzles/{id}', byId(id));
    const [replay, game] = await Promise.all([
      api.get('/api/replays/{id}', byId(id)),
      loadGame(puzzle.game),
    ]);
    return { puzzle, game, position: await fetchPlace(replay, { step: puzzle.step, moves: [] }) };
  }
</script>

{#await untrack(load)}
  <Loading />
{:then loaded}
  <Puzzle {...loaded} />
{:catch error}
  <DeadEnd title={t('puzzle-missing')} {error} />
{/await}
