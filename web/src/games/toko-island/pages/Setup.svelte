<!-- Mission, level and token, chosen by their pictures. -->
<script lang="ts">
  import type { OptionValue, SetupProps } from '../../contract';
  import Glyph from '../art/Glyph.svelte';
  import LevelMark from '../art/LevelMark.svelte';
  import Scholar from '../art/Scholar.svelte';
  import Special from '../art/Special.svelte';
  import { t } from '../messages';
  import { LEVELS, MISSIONS, placeLabel, REWARDS, trophyOf } from '../trophies';
  import type { Mission, Special as SpecialToken } from '../types';

  let { options, crew, change }: SetupProps = $props();

  const id = $props.id();
  const mission = $derived((options.mission ?? MISSIONS[0]) as Mission);
  const token = $derived((options.token ?? null) as SpecialToken | null);
  const chosen: Record<string, OptionValue> = $derived({
    mission,
    token,
    level: options.level ?? LEVELS[0],
  });
</script>

{#snippet radio(name: string, value: OptionValue, label: string, disabled = false)}
  <input
    type="radio"
    name="{id}-{name}"
    aria-label={label}
    checked={chosen[name] === value}
    {disabled}
    onchange={() => change({ ...options, [name]: value })}
  />
{/snippet}

<div class="toko setup">
  <fieldset>
    <legend>{t('option-mission')}</legend>
    <div class="choices">
      {#each MISSIONS as one (one)}
        <label>
          {@render radio('mission', one, t(`mission-name-${one}`))}
          <i class="portrait"><Scholar mission={one} /></i>
          {t(`mission-name-${one}`)}
        </label>
      {/each}
    </div>
    <p>{t(`mission-wish-${mission}`)}</p>
  </fieldset>

  <fieldset>
    <legend>{t('option-level')}</legend>
    <div class="choices">
      {#each LEVELS as level (level)}
        {const trophy = $derived(trophyOf(crew, mission, level))}
        {const name = $derived(t(`level-name-${level}`))}
        <label class="level">
          {@render radio('level', level, trophy ? placeLabel(name, trophy) : name)}
          <i><LevelMark {level} /></i>
          {name}
          {#if trophy}<i class="badge"><Glyph sign={trophy.shiny ? 'shiny-cup' : 'cup'} /></i>{/if}
        </label>
      {/each}
    </div>
  </fieldset>

  <fieldset>
    <legend>{t('option-token')}</legend>
    <div class="choices tokens">
      <label>
        {@render radio('token', null, t('no-token'))}
        <i><Glyph sign="none" /></i>
      </label>
      {#each Object.values(REWARDS) as one (one)}
        {const locked = $derived(!crew?.unlocked.includes(one))}
        {const name = $derived(t(`special-name-${one}`))}
        {const label = $derived(locked ? t('token-locked', { token: name }) : name)}
        <label class={{ locked }} title={label}>
          {@render radio('token', one, label, locked)}
          <i class="token"><Special token={one} /></i>
          {#if locked}<i class="badge"><Glyph sign="lock" /></i>{/if}
        </label>
      {/each}
    </div>
    <p>{token ? t(`special-effect-${token}`) : t('tokens-need-crew')}</p>
  </fieldset>

  <label class="aid">
    <input
      type="checkbox"
      checked={Boolean(options.memory_aid)}
      onchange={(event) => change({ ...options, memory_aid: event.currentTarget.checked })}
    />
    <i><Glyph sign="eye" /></i>
    <span>{t('option-memory-aid')}<small>{t('option-memory-aid-help')}</small></span>
    <i class="switch"><Glyph sign="tick" /></i>
  </label>
</div>

<style>
  .setup {
    display: grid;
    gap: 10px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
  p,
  small {
    display: block;
    margin: 4px 0 0;
    color: var(--toko-soft);
    font-size: 14px;
    font-weight: 400;
    line-height: 1.25;
  }
  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  .tokens {
    gap: 3px;
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    padding: 6px 2px 4px;
    border: 2px solid #e6d5ae;
    border-radius: 14px;
    background: var(--toko-cream);
    font-size: 15px;
    font-weight: 600;
  }
  label:has(:checked) {
    border-color: #0d6f78;
    background: #d3f4f0;
    box-shadow: 0 0 0 2px #0d6f78;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 3px;
  }
  input {
    position: absolute;
    inset: -2px;
    z-index: 1;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  input:disabled {
    cursor: not-allowed;
  }
  i {
    flex: none;
    width: 34px;
  }
  .portrait {
    width: min(72px, 86%);
  }
  .level,
  .aid {
    flex-direction: row;
    gap: 6px;
  }
  .level {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .tokens label {
    padding: 4px 2px;
    border-radius: 10px;
  }
  .tokens i:not(.badge) {
    width: min(42px, 100%);
  }
  .locked .token {
    opacity: 0.45;
    filter: grayscale(1);
  }
  .badge {
    position: absolute;
    top: -8px;
    right: -2px;
    width: 24px;
  }
  .locked .badge {
    top: auto;
    bottom: 0;
    width: 17px;
  }
  .aid {
    gap: 10px;
    padding: 6px 10px;
  }
  .aid span {
    flex: 1;
  }
  .aid small {
    margin: 0;
  }
  .switch {
    width: 28px;
    border-radius: 50%;
    background: #fff;
    box-shadow: inset 0 0 0 2px var(--toko-soft);
  }
  .aid:not(:has(:checked)) .switch :global(svg) {
    visibility: hidden;
  }
</style>
