<!-- Sets up a table at the club, after asking which game unless that is known. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Club, Crew } from '../../api/types';
  import { loadGame, type AnyGame } from '../../games/registry';
  import { lastCrew } from '../crew/known';
  import { listingOf } from '../server';
  import NewTable from '../setup/NewTable.svelte';
  import type { Options } from '../setup/options';
  import { Task } from '../task.svelte';
  import GamePicker from './GamePicker.svelte';

  interface Props {
    club: Club;
    game?: string;
    options?: Options;
    challenged?: string;
    close: () => void;
  }
  let { club, game, options, challenged, close }: Props = $props();
  let chosen = $state.raw<{ name: string; game: AnyGame; crew?: Crew }>();
  const task = new Task();

  const pick = (name: string) =>
    task.run(async () => {
      chosen = { name, game: await loadGame(name), crew: await lastCrew(name) };
    });

  untrack(() => game && pick(game));
</script>

{#if chosen}
  <NewTable
    listing={listingOf(chosen.name)}
    game={chosen.game}
    preset={{ crew: chosen.crew, options, club, challenged }}
    {close}
  />
{:else if !game || task.error}
  <GamePicker {pick} error={task.error} {close} />
{/if}
