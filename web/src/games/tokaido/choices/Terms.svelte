<!-- An option's price and gain, in figures. -->
<script lang="ts">
  import Amount from '../Amount.svelte';
  import { t } from '../messages';
  import type { Figures } from '../types';

  let { option, priced = false }: { option: Figures; priced?: boolean } = $props();
</script>

{#if option.cost}<Amount of="coins" count={option.cost} sign="−" />{:else if priced}<b>
    {t('free')}
  </b>{/if}
{#if option.coins}<Amount of="coins" count={option.coins} sign="+" />{/if}
{#if option.points}<Amount of="points" count={option.points} sign="+" />{/if}

<style>
  b {
    line-height: 1;
  }
</style>
