<!-- A finished game's way back to its scrolls. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Art from '../art/Art.svelte';
  import { rolledScroll } from '../art/icons';
  import { t } from '../messages';
  import type { Ending, Frame } from '../types';
  import { verdict } from './announcements';
  import Journey from './Journey.svelte';

  let { frame, ending }: { frame: Frame; ending: Ending } = $props();

  let open = $state(false);
  let width = $state(0);
  const [label, text] = $derived(verdict(frame));
  const narrow = $derived(width < 700);
</script>

<button type="button" class="button" onclick={() => (open = true)}>
  <Art picture={rolledScroll} size={36} />{t('unroll')}
</button>
{#if open}
  <Dialog title={t('journeys')} close={() => (open = false)} width={1240}>
    <div bind:clientWidth={width}>
      <p>{t('headed', { label, text })}</p>
      {#each width ? ending.journeys : [], seat (seat)}
        <Journey
          {frame}
          {ending}
          {seat}
          {narrow}
          lines={narrow ? 4 : 2}
          height={narrow ? 96 : 116}
          lit={ending.winners.includes(seat)}
        />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  button {
    margin: 6px;
    border-color: #8c2f39;
    color: #8c2f39;
    font: 700 19px var(--mincho);
    box-shadow: 0 6px 20px #2b1d0a55;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  p {
    margin: 0;
  }
</style>
