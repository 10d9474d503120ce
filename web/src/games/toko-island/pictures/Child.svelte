<!-- A young explorer in a sun hat, who looks to the right. -->
<script lang="ts">
  import Icon, { type Placement } from '../art/Icon.svelte';
  import { INK } from '../art/palette';

  let placement: Placement = $props();
</script>

<Icon {...placement}>
  <circle cx="50" cy="58" r="38" fill="#e3a876" />
  <path d="M16 34Q18 2 50 2t34 32z" fill="#f3e2b8" />
  <rect x="2" y="28" width="96" height="10" rx="5" fill="#d2a03f" />
  {#each [38, 66] as x (x)}
    <circle cx={x} cy="56" r="11" fill="#fff" />
    <circle cx={x + 4.5} cy="56" r="5" fill={INK} stroke="none" />
  {/each}
  <path d="M39 75h26q-2 13-13 13T39 75z" fill="#a9352a" />
</Icon>
