<script lang="ts">
  import { text } from '../text';

  const DAYS = [1, 2, 3, 7, 14];

  let { days = $bindable() }: { days: number | null } = $props();
</script>

<label class="labelled">
  {text.setup.time}
  <select class="field" bind:value={days}>
    <option value={null}>{text.setup.noLimit}</option>
    {#each DAYS as choice (choice)}<option value={choice}>{text.setup.days(choice)}</option>{/each}
  </select>
</label>
