<!-- What becomes of a finished pad: a club's result, a crew's trophy, or a clean pad. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { Crew, Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { seasonPath } from '../club/connection.svelte';
  import { crewsOf, makeCrew, openCrew } from '../crew/known';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import CrewPicker, { newCrew } from '../setup/CrewPicker.svelte';
  import { Task } from '../task.svelte';
  import { pads } from './kept';
  import { blankPad, filledOf, peopleOf } from './pad';
  import type { AtBox } from './props';

  /** `sums` is null while the pad is no result. */
  let { listing, pad, club, change, sums }: AtBox & { sums: Schemas['PadSums'] | null } = $props();
  const task = new Task();
  let crew = $state<Crew | null>(null);
  let clearing = $state(false);
  // A correction keeps the crew that the result has.
  const picksCrew = $derived(
    listing.campaign && !pad.corrects && Boolean(pad.club || sums?.trophy),
  );
  const isUnnamed = $derived(pad.people.some((one) => !one.player && !one.guest && !one.kept));
  const isGamesOwn = $derived(!pad.corrects && !pad.fixture);

  const pick = (id: string) => task.run(async () => (crew = await openCrew(id)));

  async function save() {
    if (pad.club && isUnnamed) throw new Error(t('box-needs-people'));
    const { id: result, fixture, corrects } = pad;
    const filled = filledOf(listing, pad);
    if (picksCrew && crew && !crew.id) crew = await makeCrew(listing.name, crew.name);
    const crewId = picksCrew ? crew?.id : undefined;
    if (pad.club) {
      const body = { pad: filled, people: peopleOf(pad), crew: crewId, fixture, corrects };
      const params = { path: { id: pad.club, result } };
      await api.put('/api/clubs/{id}/results/{result}', { params, body });
    } else if (crewId) {
      await api.post('/api/crews/{id}/trophies', { ...byId(crewId), body: filled });
    }
    change((pad) => Object.assign(pad, { done: true, crew: crewId }));
  }

  async function clear() {
    pads.update((kept) => (kept[listing.name] = blankPad(listing, pad)));
  }

  onMount(() => {
    const [usual] = crewsOf(listing.name);
    if (usual) void pick(usual.id);
    else if (listing.campaign) crew = newCrew(listing.name);
  });
</script>

{#if pad.done}
  <p role="status"><Icon name="check" />{pad.club ? t('box-logged') : t('box-in-book')}</p>
{:else if sums && picksCrew}
  <CrewPicker game={listing.name} bind:crew {pick} />
{/if}
<Problem message={task.error} />
<div class="button-row">
  {#if pad.done}
    {#if pad.club}
      <a
        class="button primary"
        href={pad.season ? seasonPath(pad.club, pad.season) : `/club/${pad.club}`}
      >
        {pad.season ? t('club-table-to-season') : t('club-table-to-club')}
      </a>
      {#if !pad.corrects}<a
          class="button"
          href="/box/{listing.name}?club={pad.club}&result={pad.id}"
        >
          {t('box-correct')}
        </a>{/if}
    {/if}
    {#if pad.crew}<a class="button" href="/crew/{pad.crew}">
        <Icon name="trophy" />{t('crew-book')}
      </a>{/if}
  {:else if sums && (pad.club || (sums.trophy && crew))}
    <button class="button primary" aria-busy={task.busy} onclick={() => task.run(save)}>
      {pad.corrects
        ? t('box-save-correction')
        : pad.club
          ? club
            ? t('box-log-at', { club: club.name })
            : t('box-log')
          : t('box-to-book')}
    </button>
  {/if}
  {#if pad.corrects && !pad.done}<a class="button" href="/club/{pad.club}">{t('cancel')}</a>{/if}
  {#if isGamesOwn}
    <button class="button" onclick={() => (pad.done ? clear() : (clearing = true))}>
      {t('box-new-game')}
    </button>
  {/if}
</div>
{#if clearing}<ConfirmDialog
    about={{
      title: t('box-clearing-title'),
      help: t('box-clearing-help'),
      confirm: t('box-clearing-confirm'),
    }}
    act={clear}
    close={() => (clearing = false)}
  />{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 14px 0 0;
    color: #1f6334;
    font-weight: 600;
  }
  .button-row {
    margin-top: 14px;
  }
  .button {
    flex: auto;
    overflow-wrap: anywhere;
  }
</style>
