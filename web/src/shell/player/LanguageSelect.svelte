<script lang="ts">
  import { t } from '../../i18n';
  import { capital, compare } from '../../i18n/format';
  import { AUTOMATIC, languageFor, LANGUAGES } from '../../i18n/load';
  import { settings } from '../device';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { chooseLanguage } from './language';

  /** Whether it is a row among other preferences, with its name beside it. */
  let { named }: { named?: boolean } = $props();

  /** Each in its own words, for a reader who cannot read the page's. */
  const nameOf = (language: string) =>
    capital(new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language);
  const languages = LANGUAGES.toSorted((a, b) => compare(nameOf(a), nameOf(b)));
  const { language: stored } = $derived(settings.value);
  const chosen = $derived(LANGUAGES.includes(stored) ? stored : AUTOMATIC);
  const task = new Task();

  async function choose(select: HTMLSelectElement) {
    await task.run(() => chooseLanguage(select.value));
    select.value = chosen;
  }
</script>

<label>
  <Icon name="globe" size={20} />
  {#if named}<span>{t('language')}</span>{/if}
  <select
    class="field"
    aria-label={t('language')}
    value={chosen}
    disabled={task.busy}
    onchange={(event) => choose(event.currentTarget)}
  >
    <option value={AUTOMATIC}>
      {t('language-automatic', { language: nameOf(languageFor(AUTOMATIC)) })}
    </option>
    {#each languages as language (language)}
      <option value={language} lang={language}>{nameOf(language)}</option>
    {/each}
  </select>
</label>
<Problem message={task.error} />

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  label :global(svg) {
    flex: none;
  }
  span {
    flex: 1;
  }
  select {
    width: auto;
    min-width: 0;
    min-height: 34px;
    padding-block: 0;
    font-size: 15px;
  }
</style>
