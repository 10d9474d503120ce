<script lang="ts">
  import { untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { Club, Crew, GameListing } from '../../api/types';
  import type { AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { makeCrew, openCrew } from '../crew/known';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { OfferedBots } from './bots.svelte';
  import ClubSelect from './ClubSelect.svelte';
  import CrewPicker, { newCrew } from './CrewPicker.svelte';
  import HouseRulesSelect from './HouseRulesSelect.svelte';
  import OpponentPicker from './OpponentPicker.svelte';
  import OptionControls from './OptionControls.svelte';
  import { defaultOptions, optionControls, optionsFor, type Options } from './options';
  import PlayerCount from './PlayerCount.svelte';
  import SeatRows from './SeatRows.svelte';
  import WithFriends from './WithFriends.svelte';
  import { rememberSeats, startTable, USUAL_BOT, usualSeats, withMembers } from './start';

  interface Props {
    listing: GameListing;
    game: AnyGame;
    preset?: { crew?: Crew; options?: Options; club?: Club; challenged?: string };
    close: () => void;
  }
  let { listing, game, preset, close }: Props = $props();
  const id = $props.id();
  const task = new Task();

  let plans = $state(untrack(() => usualSeats(listing)));
  let crew = $state(
    untrack(() => preset?.crew ?? (listing.campaign ? newCrew(listing.name) : null)),
  );
  let title = $state('');
  let days = $state<number | null>(null);
  const withFriends = $derived(plans.some(({ kind }) => kind === 'friend'));
  let hints = $state(true);
  let guided = $state(false);
  let components = $state.raw<{ name: string; text: string }>();
  let options = $state.raw(untrack(() => ({ ...defaultOptions(listing), ...preset?.options })));
  const players = $derived(plans.length);
  const planned = $derived({
    game: listing.name,
    options: optionsFor(listing, players, options),
    components: components?.text,
  });
  const bots = new OfferedBots(() => ({ ...planned, players }));
  const controls = $derived(optionControls(listing, game));
  const opponents = $derived(controls.filter(({ solo }) => solo));
  const variants = $derived(controls.filter(({ solo }) => !solo));
  /** The switch that must be turned on before there can be hints. */
  const hintsLack = $derived(
    controls.find(({ name }) => name === listing.hints_need && !options[name]),
  );

  let club = $state.raw<Club | null>(null);
  let houseRules = $state<string | null>(null);
  let invited = $state<(string | null)[]>([]);

  /** A club's table starts out rated. */
  function moveTo(next: Club | null, challenged?: string) {
    [club, houseRules, hints] = [next, null, !next];
    const count = Math.max(listing.min_players, challenged ? 2 : listing.default_players);
    plans = next ? withMembers(count) : usualSeats(listing);
    invited = challenged ? [null, challenged] : [];
  }

  const pickClub = (id: string | null) =>
    task.run(async () => moveTo(id ? await api.get('/api/clubs/{id}', byId(id)) : null));

  untrack(() => preset?.club && moveTo(preset.club, preset.challenged));

  function resize(count: number) {
    const bot = plans.findLast(({ kind }) => kind === 'bot')?.bot ?? USUAL_BOT;
    // Whoever goes solo keeps their own seat, wherever it was.
    const own = count === 1 ? plans.filter(({ kind }) => kind === 'here') : [];
    plans = Array.from(
      { length: count },
      (_, seat) => own[seat] ?? plans[seat] ?? { kind: club ? 'friend' : 'bot', name: '', bot },
    );
    invited = count === 1 ? [] : invited.slice(0, count);
  }

  /** The options stay as they are, but for a reward that the new crew has not earned. */
  function changeCrew(next: Crew | null) {
    const lost = crew?.unlocked.filter((reward) => !next?.unlocked.includes(reward)) ?? [];
    for (const { name, default: usual } of listing.options) {
      if (lost.some((reward) => reward === options[name])) options = { ...options, [name]: usual };
    }
    crew = next;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      if (!club) rememberSeats(listing.name, $state.snapshot(plans));
      if (crew && !crew.id) {
        const { name } = crew;
        crew = await makeCrew(listing.name, name);
      }
      const setup = { ...planned, hints, crew: crew?.id };
      const atClub = club && {
        club: club.id,
        house_rules: houseRules,
        invited: plans.map((_, seat) => invited[seat] ?? null),
      };
      const slow = withFriends && {
        title: title.trim() || null,
        days_per_move: plans.length > 1 ? days : null,
      };
      const seats = plans.map((plan) => bots.seated(plan));
      await startTable({ ...setup, ...slow, ...atClub }, seats, guided);
    });
  }
</script>

<Dialog title={t('setup-title', { game: listing.title })} {close} width={game.Setup ? 680 : 540}>
  <form {id} {onsubmit}>
    {#if !preset?.club}<ClubSelect club={club?.id ?? null} change={pickClub} />{/if}
    <PlayerCount {listing} value={plans.length} change={resize} />
    <SeatRows bind:plans bind:invited {bots} {club} />
    {#each plans.length === 1 ? opponents : [] as control (control.name)}
      <OpponentPicker
        {control}
        value={options[control.name]}
        change={(value) => (options = { ...options, [control.name]: value })}
      />
    {/each}
    {#if withFriends}<WithFriends bind:title bind:days timed={plans.length > 1} />{/if}
    {#if listing.campaign}
      <CrewPicker
        game={listing.name}
        bind:crew={() => crew, changeCrew}
        pick={(picked) => task.run(async () => changeCrew(await openCrew(picked)))}
      />
    {/if}
  </form>
  {#if variants.length}
    <h3 class="small-heading">{t('setup-options')}</h3>
    {#if game.Setup}
      <game.Setup {options} {crew} change={(next) => (options = { ...options, ...next })} />
    {:else}
      <OptionControls controls={variants} {options} change={(next) => (options = next)} />
    {/if}
  {/if}
  <h3 class="small-heading">{t('setup-table')}</h3>
  <label class="check-row"><input type="checkbox" bind:checked={guided} />{t('guide-offer')}</label>
  <label class="check-row">
    <input
      type="checkbox"
      disabled={Boolean(hintsLack)}
      bind:checked={() => hints && !hintsLack, (wanted) => (hints = wanted)}
    />
    <span>
      {t('setup-hints')}
      <small class="side-note">
        {hintsLack ? t('setup-hints-need', { option: hintsLack.label }) : t('setup-hints-help')}
      </small>
    </span>
  </label>
  {#if club && !listing.cooperative}<p class="side-note">{t('club-table-rated-help')}</p>{/if}
  {#if club && !components}<HouseRulesSelect
      {club}
      game={listing.name}
      bind:chosen={houseRules}
    />{/if}
  {#if houseRules && crew}<p class="side-note">{t('setup-no-trophies')}</p>{/if}
  {#if game.provenance && !components && !houseRules}<p class="side-note">{game.provenance}</p>{/if}
  <div class="button-row components">
    {#if components}
      <span>{t('setup-using-file', { name: components.name })}</span>
      <button class="button small" onclick={() => (components = undefined)}>
        {t('setup-standard')}
      </button>
      {#if crew}<span class="side-note">{t('setup-no-trophies')}</span>{/if}
    {:else if listing.component_file && !houseRules}
      <FileButton
        label={t('setup-components')}
        accept=".toml"
        picked={(file, name) => (components = { name, text: file })}
      />
    {/if}
  </div>
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button primary start" form={id} data-autofocus aria-busy={task.busy}>
      <Icon name="play" />
      {withFriends ? t('setup-invite') : t('setup-start')}
    </button>
  {/snippet}
</Dialog>

<style>
  p {
    margin: 8px 0 0;
  }
  .components {
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
  .start {
    flex: 1;
    min-height: 48px;
    font-size: 19px;
  }
</style>
