<script lang="ts">
  import { api } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { ClubResult } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import Dialog from '../../ui/Dialog.svelte';
  import { Fetched } from '../fetched.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import { offered, titleOf } from '../server';
  import { describeOptions } from '../setup/options';
  import { clubText } from '../text/club';
  import { isMe, type AtClub } from './connection.svelte';
  import Correction from './Correction.svelte';
  import ResultSeats from './ResultSeats.svelte';

  let { club, connection, result, close }: AtClub & { result: ClubResult; close: () => void } =
    $props();
  const words = clubText.results;
  const game = new Fetched(() => loadGame(result.game));
  const listing = $derived(offered.games.find(({ name }) => name === result.game));
  const facts = $derived([
    clubText.date(result.at),
    clubText.rated(result.unrated),
    result.season && words.round(result.season.name, result.round ?? 0),
    result.house_rules,
    ...(listing && game.value ? describeOptions(listing, game.value, result.options) : []),
    result.logged_by && words.loggedBy(clubText.nameOf(result.logged_by)),
    result.corrected && words.corrected,
  ]);
  const mayChange = $derived(club.organiser || isMe(result.logged_by?.player ?? null));
  const hasPlaces = $derived(!listing?.cooperative && result.seats.length > 1);
  let doing = $state<'correct' | 'delete' | null>(null);

  function remove() {
    const params = { path: { id: club.id, result: result.id } };
    return api.delete('/api/clubs/{id}/results/{result}', { params }).catch(ifGone);
  }
</script>

{#if doing === 'correct'}
  <Correction {connection} {result} {close} />
{:else if doing === 'delete'}
  <ConfirmDialog about={words.deleting} act={() => connection.change(remove())} {close} />
{:else}
  <Dialog title={titleOf(result.game)} {close} width={460}>
    <p class="side-note">{facts.filter(Boolean).join(' · ')}</p>
    <ResultSeats {result} nameCharacter={game.value?.characters?.name} />
    <div class="button-row">
      {#if result.replay}
        <a class="button" href="/replay/{result.id}">
          <Icon name="play" size={18} />{words.replay}
        </a>
      {/if}
      {#if mayChange && result.box}
        <a class="button" href="/box/{result.game}?club={club.id}&result={result.id}">
          <Icon name="pencil" />{words.correct}
        </a>
      {:else if mayChange && hasPlaces}
        <button class="button" onclick={() => (doing = 'correct')}>
          <Icon name="pencil" />{words.correct}
        </button>
      {/if}
      {#if mayChange}
        <button class="button" onclick={() => (doing = 'delete')}>
          <Icon name="trash" />{words.delete}
        </button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 10px;
    overflow-wrap: anywhere;
  }
  .button-row {
    margin-top: 16px;
  }
</style>
