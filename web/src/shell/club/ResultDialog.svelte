<script lang="ts">
  import { api } from '../../api/client';
  import { ifGone } from '../../api/errors';
  import type { ClubResult } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { date } from '../../i18n/format';
  import Dialog from '../../ui/Dialog.svelte';
  import { Fetched } from '../fetched.svelte';
  import { personName } from '../names';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import { offered, titleOf } from '../server';
  import { describeOptions } from '../setup/options';
  import { isMe, type AtClub } from './connection.svelte';
  import Correction from './Correction.svelte';
  import { ratedLabel } from './labels';
  import ResultSeats from './ResultSeats.svelte';

  let { club, connection, result, close }: AtClub & { result: ClubResult; close: () => void } =
    $props();
  const game = new Fetched(() => loadGame(result.game));
  const listing = $derived(offered.games.find(({ name }) => name === result.game));
  const facts = $derived([
    date(result.at),
    ratedLabel(result.unrated),
    result.season && t('result-round', { season: result.season.name, round: result.round ?? 0 }),
    result.house_rules,
    ...(listing && game.value ? describeOptions(listing, game.value, result.options) : []),
    result.logged_by && t('result-logged-by', { name: personName(result.logged_by) }),
    result.corrected && t('result-corrected'),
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
  <ConfirmDialog
    about={{
      title: t('result-deleting-title'),
      help: t('result-deleting-help'),
      confirm: t('result-deleting-confirm'),
    }}
    act={() => connection.change(remove())}
    {close}
  />
{:else}
  <Dialog title={titleOf(result.game)} {close} width={460}>
    <p class="side-note">{facts.filter(Boolean).join(' · ')}</p>
    <ResultSeats {result} nameCharacter={game.value?.characters?.name} />
    <div class="button-row">
      {#if result.replay}
        <a class="button" href="/replay/{result.id}">
          <Icon name="play" size={18} />{t('result-replay')}
        </a>
      {/if}
      {#if mayChange && result.box}
        <a class="button" href="/box/{result.game}?club={club.id}&result={result.id}">
          <Icon name="pencil" />{t('result-correct')}
        </a>
      {:else if mayChange && hasPlaces}
        <button class="button" onclick={() => (doing = 'correct')}>
          <Icon name="pencil" />{t('result-correct')}
        </button>
      {/if}
      {#if mayChange}
        <button class="button" onclick={() => (doing = 'delete')}>
          <Icon name="trash" />{t('result-delete')}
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
