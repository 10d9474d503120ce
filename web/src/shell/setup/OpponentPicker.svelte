<!-- Picks the opponent of someone who plays alone. -->
<script lang="ts">
  import type { OptionValue } from '../../games/contract';
  import type { OptionControl } from './options';

  interface Props {
    control: OptionControl;
    value: OptionValue;
    change: (value: OptionValue) => void;
  }
  let { control, value, change }: Props = $props();
  const id = $props.id();
</script>

<label>
  {control.label}
  <select class="field" aria-describedby={id} bind:value={() => value, change}>
    {#each control.choices as choice (choice.value)}
      <option value={choice.value}>{choice.label}</option>
    {/each}
  </select>
</label>
<p {id} class="side-note">{control.help}</p>

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    margin-top: 12px;
  }
  p {
    margin: 6px 0 0;
  }
</style>
