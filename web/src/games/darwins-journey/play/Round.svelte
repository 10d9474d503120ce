<script lang="ts">
  import { target } from '../../../ui/target';
  import { t } from '../messages';
  import { useTable } from './table.svelte';

  const table = useTable();
  const round = $derived(table.view.round || 1);
  const { rounds } = $derived(table.board);
</script>

<span data-guide="round" {@attach target(() => ({ label: t('round-of', { round, rounds }) }))}>
  <small>{t('round')}</small>{round}/{rounds}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 46px;
    height: 34px;
    border-radius: 3px;
    background: #22333d;
    color: var(--cream);
    font-size: 17px;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  small {
    font: 13px/1 var(--fell);
  }
</style>
