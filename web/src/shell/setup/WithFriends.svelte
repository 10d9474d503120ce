<!-- What matters only when people play from their own devices. -->
<script lang="ts">
  import { refuseUnseen } from '../parts/fields';
  import { text } from '../text';

  const DAYS = [1, 2, 3, 7, 14];

  let {
    title = $bindable(),
    days = $bindable(),
    timed,
  }: { title: string; days: number | null; timed: boolean } = $props();
</script>

<div>
  <label>
    {text.title.label}
    <input
      class="field"
      maxlength="40"
      placeholder={text.title.optional}
      bind:value={title}
      {@attach refuseUnseen}
    />
  </label>
  {#if timed}
    <label>
      {text.setup.time}
      <select class="field" bind:value={days}>
        <option value={null}>{text.setup.noLimit}</option>
        {#each DAYS as choice (choice)}<option value={choice}>
            {text.setup.days(choice)}
          </option>{/each}
      </select>
    </label>
  {/if}
</div>
{#if timed && days}<p class="side-note">{text.setup.timeHelp}</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px;
    margin-top: 14px;
  }
  label {
    display: grid;
    gap: 2px;
  }
  p {
    margin: 6px 0 0;
  }
</style>
