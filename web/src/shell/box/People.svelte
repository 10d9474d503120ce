<!-- Who is playing, and with which options. -->
<script lang="ts">
  import { t } from '../../i18n';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { byName } from '../club/connection.svelte';
  import { unnamedSeat } from '../names';
  import { refuseUnseen } from '../parts/fields';
  import Problem from '../parts/Problem.svelte';
  import ClubSelect from '../setup/ClubSelect.svelte';
  import HouseRulesSelect from '../setup/HouseRulesSelect.svelte';
  import OpponentPicker from '../setup/OpponentPicker.svelte';
  import OptionControls from '../setup/OptionControls.svelte';
  import { describeOptions, optionControls, optionsFor } from '../setup/options';
  import PlayerCount from '../setup/PlayerCount.svelte';
  import { Task } from '../task.svelte';
  import type { Pad } from './kept';
  import { fetchClub, moveToClub } from './pad';
  import type { AtBox } from './props';

  const GUEST = 'a guest';

  let { listing, game, pad, names, club, change }: AtBox = $props();
  // Cardboard has no hints.
  const controls = $derived(
    optionControls(listing, game).filter(({ name }) => name !== listing.hints_need),
  );
  const members = $derived(club ? byName(club) : []);

  const task = new Task();
  const changeSetup = (changes: Partial<Pad>) => change((pad) => Object.assign(pad, changes));
  const pickClub = (id: string | null) =>
    task.run(() => fetchClub(id).then((next) => change((pad) => moveToClub(pad, next))));

  function resize(length: number) {
    const people = Array.from(
      { length },
      (_, seat) => pad.people[seat] ?? { player: null, name: '' },
    );
    changeSetup({ people });
  }

  function choose(seat: number, value: string) {
    const member = members.find(({ player }) => player === value);
    const person = {
      player: member?.player ?? null,
      name: member?.name ?? '',
      guest: value === GUEST,
    };
    change((pad) => (pad.people[seat] = person));
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const { value } = event.submitter as HTMLButtonElement;
    change((pad) => (pad.step = value as Pad['step']));
  }
</script>

<form class="page-card" {onsubmit}>
  {#if pad.fixture}
    <p>{t('box-for-season')}</p>
    {#each names as name, seat (seat)}
      <div class="person"><SeatMark {seat} size={20} /><bdi>{name}</bdi></div>
    {/each}
    <p class="side-note">
      {describeOptions(listing, game, optionsFor(listing, names.length, pad.options)).join(' · ')}
    </p>
  {:else}
    {#if !pad.corrects}<ClubSelect club={pad.club} change={pickClub} />{/if}
    <Problem message={task.error} />
    <PlayerCount {listing} value={pad.people.length} change={resize} />
    {#each pad.people as person, seat (seat)}
      <div class="person">
        <SeatMark {seat} size={20} />
        {#if person.kept}
          <bdi>{names[seat]}</bdi>
        {:else}
          {#if pad.club}
            <select
              class="field"
              required
              aria-label={unnamedSeat(seat)}
              bind:value={
                () => person.player ?? (person.guest ? GUEST : ''), (value) => choose(seat, value)
              }
            >
              <option value="" disabled>{t('box-choose')}</option>
              <option value={GUEST}>{t('box-guest')}</option>
              {#each members as { player, name } (player)}
                <option
                  value={player}
                  disabled={pad.people.some((other, at) => at !== seat && other.player === player)}
                >
                  {name}
                </option>
              {/each}
            </select>
          {/if}
          {#if !pad.club || (person.guest && !person.player)}
            <input
              class="field"
              maxlength="40"
              placeholder={unnamedSeat(seat)}
              aria-label={t('setup-name-at', { number: seat + 1 })}
              bind:value={
                () => person.name, (name) => change((pad) => (pad.people[seat].name = name))
              }
              {@attach refuseUnseen}
            />
          {/if}
        {/if}
      </div>
    {/each}
    {#each pad.people.length === 1 ? controls.filter(({ solo }) => solo) : [] as control (control.name)}
      <OpponentPicker
        {control}
        value={pad.options[control.name]}
        change={(value) => changeSetup({ options: { ...pad.options, [control.name]: value } })}
      />
    {/each}
    <h2 class="small-heading">{t('setup-options')}</h2>
    <OptionControls
      controls={controls.filter(({ solo }) => !solo)}
      options={pad.options}
      change={(options) => changeSetup({ options })}
    />
    {#if club}
      <HouseRulesSelect
        {club}
        game={listing.name}
        bind:chosen={() => pad.houseRules, (houseRules) => changeSetup({ houseRules })}
      />
    {/if}
  {/if}
  <div class="button-row">
    <button class="button primary" value="pad">{t('box-to-pad')}</button>
    <button class="button" value="deal">{t('box-deal')}</button>
  </div>
</form>

<style>
  form {
    margin-top: 10px;
    padding: 14px 16px 16px;
  }
  p {
    margin: 4px 0;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
  .field {
    flex: 1;
    width: 0;
  }
  .button-row {
    margin-top: 16px;
  }
  .button {
    flex: auto;
  }
</style>
