<script lang="ts">
  import Choice from '../parts/Choice.svelte';
  import type { OptionControl, Options } from './options';

  interface Props {
    controls: OptionControl[];
    options: Options;
    change: (options: Options) => void;
  }
  let { controls, options, change }: Props = $props();
</script>

{#each controls as { name, label, help, isSwitch, choices } (name)}
  {#if isSwitch}
    <label class="check-row">
      <input
        type="checkbox"
        checked={options[name] === true}
        onchange={(event) => change({ ...options, [name]: event.currentTarget.checked })}
      />
      <span>{label}<small class="side-note">{help}</small></span>
    </label>
  {:else}
    <Choice
      {label}
      {choices}
      value={options[name]}
      change={(value) => change({ ...options, [name]: value })}
    />
    <div class="side-note">{help}</div>
  {/if}
{/each}
