<!-- What matters only when people play from their own devices. -->
<script lang="ts">
  import { refuseUnseen } from '../parts/fields';
  import { text } from '../text';
  import PaceSelect from './PaceSelect.svelte';

  let {
    title = $bindable(),
    days = $bindable(),
    timed,
  }: { title: string; days: number | null; timed: boolean } = $props();
</script>

<div>
  <label class="labelled">
    {text.title.label}
    <input
      class="field"
      maxlength="40"
      placeholder={text.title.optional}
      bind:value={title}
      {@attach refuseUnseen}
    />
  </label>
  {#if timed}<PaceSelect bind:days />{/if}
</div>
{#if timed && days}<p class="side-note">{text.setup.timeHelp}</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px;
    margin-top: 14px;
  }
  p {
    margin: 6px 0 0;
  }
</style>
