<!-- A club's unfinished tables, each saying what this member can do there. -->
<script lang="ts">
  import type { ClubTable } from '../../api/types';
  import { t } from '../../i18n';
  import Icon from '../parts/Icon.svelte';
  import TableCard from '../parts/TableCard.svelte';
  import { player } from '../player/me.svelte';

  let { tables, manage }: { tables: ClubTable[]; manage?: (table: string) => void } = $props();

  function offerOf({ status, seats, held }: ClubTable) {
    if (status === 'playing')
      return { note: held.length ? t('club-tables-yours') : t('club-tables-watch') };
    const invited = seats.flatMap(({ invited }) => invited ?? []);
    const asked = invited.filter(({ declined }) => !declined);
    if (asked.some(({ id }) => id === player.me?.id))
      return { note: t('club-tables-challenged'), marked: true };
    if (!seats.some(({ name, bot, invited }) => !name && !bot && !invited))
      return {
        note: asked.length
          ? t('club-tables-kept-for', { names: asked.map(({ name }) => name) })
          : t('club-tables-declined'),
      };
    return held.length
      ? { note: t('home-gathering') }
      : { note: t('club-tables-join'), marked: true };
  }
</script>

<ul class="bare-list">
  {#each tables as table (table.id)}
    <TableCard {table} {...offerOf(table)}>
      {#if manage}
        <button
          class="icon-button"
          aria-label={t('club-tables-manage')}
          title={t('club-tables-manage')}
          onclick={() => manage(table.id)}
        >
          <Icon name="sliders" size={18} />
        </button>
      {/if}
    </TableCard>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 10px 24px;
  }
</style>
