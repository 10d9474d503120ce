<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { api, byId, slowly } from '../../api/client';
  import type { Club } from '../../api/types';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { refuseUnseen } from '../parts/fields';
  import GameChoice from '../parts/GameChoice.svelte';
  import Problem from '../parts/Problem.svelte';
  import { go } from '../router.svelte';
  import { listingOf, offered } from '../server';
  import HouseRulesSelect from '../setup/HouseRulesSelect.svelte';
  import OptionControls from '../setup/OptionControls.svelte';
  import { defaultOptions, optionControls, optionsFor } from '../setup/options';
  import PaceSelect from '../setup/PaceSelect.svelte';
  import PlayerCount from '../setup/PlayerCount.svelte';
  import { Task } from '../task.svelte';
  import { seasonPath } from './connection.svelte';
  import MemberSearch from './MemberSearch.svelte';

  const MOST_MEMBERS = 64;
  const MOST_ROUNDS = 30;

  let { club, close }: { club: Club; close: () => void } = $props();
  const id = $props.id();
  const task = new Task();
  const games = offered.games.filter((one) => !one.cooperative && one.max_players > 1);
  let game = $state(games[0].name);
  const listing = $derived(listingOf(game));
  // These three start afresh with each game.
  let players = $derived(Math.max(2, listing.default_players));
  let options = $derived(defaultOptions(listing));
  let houseRules = $derived.by<string | null>(() => (void game, null));
  let name = $state('');
  let rounds = $state<number | null>(null);
  let days = $state<number | null>(null);
  const everyone = untrack(() => club.members.map(({ player }) => player));
  const chosen = new SvelteSet(everyone.length > MOST_MEMBERS ? [] : everyone);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const members = club.members.map(({ player }) => player).filter((one) => chosen.has(one));
      if (members.length < 2 || members.length > MOST_MEMBERS)
        throw new Error(t('season-how-many', { most: MOST_MEMBERS }));
      const setup = { game, players, options: optionsFor(listing, players, options) };
      const body = {
        name,
        members,
        rounds,
        days_per_move: days,
        house_rules: houseRules,
        ...setup,
      };
      const made = await api.post('/api/clubs/{id}/seasons', { ...byId(club.id), body, ...slowly });
      go(seasonPath(club.id, made.id));
    });
  }
</script>

<Dialog title={t('season-new')} {close} width={560}>
  <form {id} {onsubmit}>
    <label class="labelled">
      {t('season-naming')}
      <input class="field" required maxlength="40" bind:value={name} {@attach refuseUnseen} />
    </label>
    <GameChoice bind:game {games} />
    <PlayerCount
      {listing}
      label={t('season-size')}
      least={2}
      value={players}
      change={(count) => (players = count)}
    />
    <div class="pair">
      <label class="labelled">
        {t('season-rounds')}
        <input
          class="field"
          type="number"
          min="1"
          max={MOST_ROUNDS}
          placeholder={t('season-usual-rounds')}
          bind:value={rounds}
        />
      </label>
      <PaceSelect bind:days />
    </div>
    <HouseRulesSelect {club} {game} bind:chosen={houseRules} />
    <h3 class="small-heading">{t('season-who', { chosen: chosen.size })}</h3>
    <MemberSearch {club}>
      {#snippet row({ player, name })}
        <label class="check-row">
          <input
            type="checkbox"
            bind:checked={
              () => chosen.has(player), (now) => (now ? chosen.add(player) : chosen.delete(player))
            }
          />
          <bdi>{name}</bdi>
        </label>
      {/snippet}
    </MemberSearch>
    <h3 class="small-heading">{t('setup-options')}</h3>
    {#await loadGame(game) then loaded}
      {const controls = $derived(optionControls(listing, loaded).filter(({ solo }) => !solo))}
      <OptionControls {controls} {options} change={(next) => (options = next)} />
    {:catch error}
      <Problem message={error.message} />
    {/await}
  </form>
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button primary" form={id} aria-busy={task.busy}>{t('season-start')}</button>
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px;
  }
</style>
