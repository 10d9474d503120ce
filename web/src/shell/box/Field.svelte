<!-- One entry of a score pad, with any problem beside it. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import type { BoxWords } from '../../games/contract';
  import { t } from '../../i18n';
  import type { Entries } from './kept';

  interface Props {
    field: Schemas['PadField'];
    entry: Entries[string] | undefined;
    words: BoxWords<unknown>;
    names: string[];
    set: (entry: Entries[string]) => void;
  }
  let { field, entry, words, names, set }: Props = $props();
  const id = $props.id();
  const { kind, least, most, choices, columns, problem } = $derived(field);
  const label = $derived(words.field(field));
  const amount = $derived(typeof entry === 'number' ? entry : Number(field.value));
  // One that is not in this game, after a change of options, has no box to untick.
  const chosen = $derived(Array.isArray(entry) ? entry.filter((one) => choices.includes(one)) : []);
  const unfilled = $derived(problem?.kind === 'missing' || problem?.kind === 'too_few');
  const marks = $derived({
    'aria-describedby': problem && `${id}-problem`,
    'aria-invalid': Boolean(problem) && !unfilled,
  });
  const nameOf = (choice: string) =>
    kind === 'seat' ? names[Number(choice)] : words.choice(field, choice);

  const problemText = ({ kind, least, most }: Schemas['PadProblem']) =>
    kind === 'range' && least === most
      ? t('box-only-value', { most })
      : t(`box-problem-${kind}`, { least, most });

  function type(typed: string) {
    const plain = typed.trim();
    set(/^\d+$/.test(plain) ? Number(plain) : plain || null);
  }

  const step = (by: number) => set(Math.min(most, Math.max(least, amount + by)));
  const toggle = (choice: string) =>
    set(chosen.includes(choice) ? chosen.filter((one) => one !== choice) : [...chosen, choice]);
</script>

<div class={['entry', kind]}>
  {#if kind === 'count'}
    <label for={id}>{label}</label>
    <div class="stepper">
      <button
        type="button"
        class="button"
        tabindex="-1"
        aria-label={t('box-fewer', { field: label })}
        onclick={() => step(-1)}
      >
        −
      </button>
      <input
        {id}
        class="field"
        inputmode="numeric"
        autocomplete="off"
        maxlength="4"
        placeholder={String(field.value)}
        {...marks}
        onfocus={(event) => event.currentTarget.select()}
        bind:value={() => String(entry ?? ''), type}
      />
      <button
        type="button"
        class="button"
        tabindex="-1"
        aria-label={t('box-more', { field: label })}
        onclick={() => step(1)}
      >
        +
      </button>
    </div>
  {:else if kind === 'some'}
    <span {id}>{label}</span>
    <div
      class={['choices', { grid: columns }]}
      role="group"
      aria-labelledby={id}
      aria-describedby={marks['aria-describedby']}
      style:--columns={columns}
    >
      {#each choices as choice (choice)}
        <label>
          <input
            type="checkbox"
            aria-label={words.spoken?.(field, choice)}
            checked={chosen.includes(choice)}
            onchange={() => toggle(choice)}
          />
          {nameOf(choice)}
        </label>
      {/each}
    </div>
  {:else}
    <label for={id}>{label}</label>
    <select
      {id}
      class="field"
      {...marks}
      bind:value={() => choices.find((one) => one === entry) ?? field.value ?? '', set}
    >
      <option value="" disabled>{t('box-choose')}</option>
      {#each choices as choice (choice)}<option value={choice}>{nameOf(choice)}</option>{/each}
    </select>
  {/if}
  {#if problem && problem.kind !== 'missing'}
    <p id="{id}-problem" class={{ unfilled }} role={unfilled ? null : 'alert'}>
      {problemText(problem)}
    </p>
  {:else if problem}
    <span id="{id}-problem" class="visually-hidden">{problemText(problem)}</span>
  {/if}
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 146px;
    align-items: center;
    gap: 2px 8px;
    padding: 3px 0;
    line-height: 1.15;
  }
  .one,
  .seat {
    grid-template-columns: minmax(0, 1fr) minmax(146px, 1.2fr);
  }
  .some {
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 0;
  }
  .stepper {
    display: grid;
    grid-template-columns: 42px minmax(0, 1fr) 42px;
    gap: 3px;
  }
  .stepper .button {
    padding: 0;
    font-size: 22px;
  }
  .stepper input {
    height: 42px;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
  [aria-invalid='true'] {
    border: 2px solid #a52a12;
    background: #fdeae4;
  }
  select:has(option[value='']:checked) {
    border: 2px solid #c99700;
    background: #fff1c4;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .choices label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 38px;
    padding: 0 10px;
    border: 1px solid #958a73;
    border-radius: 10px;
    background: #fff;
    font-size: 16px;
  }
  .grid label {
    min-height: 52px;
    padding: 0;
  }
  .choices input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 10px;
    appearance: none;
    cursor: pointer;
  }
  .choices label:has(:checked) {
    background: var(--night);
    color: #fff;
  }
  p {
    grid-column: 1 / -1;
    margin: 2px 0;
    color: #7d1f0c;
    font-size: 15px;
  }
  .unfilled {
    justify-self: start;
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
