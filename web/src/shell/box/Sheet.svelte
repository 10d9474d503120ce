<!-- One player's fields, or the whole table's, under their sections' headings. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import type { BoxWords } from '../../games/contract';
  import Field from './Field.svelte';
  import type { Entries } from './kept';

  interface Props {
    fields: Schemas['PadField'][];
    entries: Entries | undefined;
    words: BoxWords<unknown>;
    names: string[];
    set: (key: string, entry: Entries[string]) => void;
  }
  let { fields, entries, words, names, set }: Props = $props();
  const sections = $derived([...new Set(fields.map(({ section }) => section))]);
</script>

{#each sections as section (section)}
  {const { title, help } = $derived(words.section(section))}
  <fieldset>
    <legend class="small-heading">{title}</legend>
    {#if help}<p class="side-note">{help}</p>{/if}
    {#each fields.filter((field) => field.section === section) as field (field.subject)}
      {const key = $derived(`${section}.${field.subject}`)}
      <Field {field} entry={entries?.[key]} {words} {names} set={(entry) => set(key, entry)} />
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    min-width: 0;
    margin: 12px 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin: 0 0 2px;
    padding: 0;
  }
  p {
    margin: 0 0 4px;
    line-height: 1.25;
  }
</style>
