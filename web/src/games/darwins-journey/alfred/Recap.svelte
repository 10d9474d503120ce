<!-- Alfred's last turn, to read again. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import type { Alfred, AlfredBoard, GameEvent } from '../types';
  import { beatsOf } from './beats';
  import Card from './Card.svelte';

  interface Props {
    events: GameEvent[];
    alfred: Alfred;
    printed: AlfredBoard;
  }
  let { events, alfred, printed }: Props = $props();

  const table = useTable();
  const beats = $derived(beatsOf({ ...table.frame, events }));
</script>

<Dialog title={t('last-turn')} close={() => (table.recapOpen = false)}>
  <div class="dj recap">
    <div class="card"><Card {alfred} {printed} /></div>
    {#if beats.length}
      <ol>
        {#each beats as { deed, why }, index (index)}
          <li><b>{deed}</b> <i>{why}</i></li>
        {/each}
      </ol>
    {:else}
      <p>{t('last-turn-in-log')}</p>
    {/if}
  </div>
</Dialog>

<style>
  .recap {
    display: flow-root;
  }
  .card {
    float: right;
    margin: 0 0 8px 12px;
  }
  ol,
  p {
    margin: 0;
    font-size: 17px;
    line-height: 1.25;
  }
  ol {
    padding-left: 26px;
  }
  li + li {
    margin-top: 7px;
  }
  i {
    display: block;
  }
</style>
