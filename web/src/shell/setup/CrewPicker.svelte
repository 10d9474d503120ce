<!-- Whose trophy book a game fills. A crew with no id is made when the game starts. -->
<script lang="ts" module>
  import type { Crew } from '../../api/types';

  export function newCrew(game: string): Crew {
    return { id: '', game, name: t('crew-default-name'), trophies: [], unlocked: [] };
  }
</script>

<script lang="ts">
  import { t } from '../../i18n';
  import { crewsOf } from '../crew/known';
  import { refuseUnseen } from '../parts/fields';

  const NEW = 'new crew';
  const NONE = 'no crew';

  interface Props {
    game: string;
    crew: Crew | null;
    /** Called with a known crew's id. */
    pick: (id: string) => void;
  }
  let { game, crew = $bindable(), pick }: Props = $props();

  function choose(value: string) {
    if (value === NONE) crew = null;
    else if (value === NEW) crew = newCrew(game);
    else pick(value);
  }
</script>

<h3 class="small-heading">{t('crew-label')}</h3>
<div>
  <select
    class="field"
    aria-label={t('crew-label')}
    value={crew ? crew.id || NEW : NONE}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    {#each crewsOf(game) as { id, name } (id)}<option value={id}>{name}</option>{/each}
    <option value={NEW}>{t('crew-new')}</option>
    <option value={NONE}>{t('crew-none')}</option>
  </select>
  {#if crew && !crew.id}
    <input
      class="field"
      required
      maxlength="40"
      aria-label={t('crew-name')}
      bind:value={crew.name}
      {@attach refuseUnseen}
    />
  {:else}
    <span class="side-note">
      {crew ? t('crew-trophies', { trophies: crew.trophies.length }) : t('crew-none-help')}
    </span>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }
</style>
