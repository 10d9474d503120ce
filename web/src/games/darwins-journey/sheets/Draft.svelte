<script lang="ts">
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import CrewCard from '../player/CrewCard.svelte';
  import type { View } from '../types';
  import Sheet from './Sheet.svelte';

  let { draft }: { draft: NonNullable<View['draft']> } = $props();

  const table = useTable();
  const { to_move: mover, seat, alfred } = $derived(table.view);
  const help = $derived(t(alfred ? 'draft-help-solo' : 'draft-help'));
</script>

<Sheet
  title={t('draft-title', { pick: draft.pick })}
  note={mover === null || mover === seat ? help : t('is-choosing', { name: table.names[mover] })}
>
  <div class={['hand', { five: draft.hand.length > 4 }]}>
    {#each draft.hand as id (id)}<CrewCard {id} keys="card:{id}" large />{/each}
  </div>
</Sheet>

<style>
  .hand {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 130px);
    align-content: center;
    justify-content: center;
    gap: 10px;
  }
  .five {
    gap: 6px;
  }
  @container section (width < 400px) {
    .hand {
      grid-template-columns: repeat(2, 150px);
      grid-auto-flow: row;
    }
  }
  @container section (width < 500px) {
    .five {
      grid-template-columns: repeat(3, minmax(0, 130px));
      grid-auto-flow: row;
    }
  }
</style>
