<!-- A bookmark on a page whose section already holds a worker. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { coinsText } from '../text';

  /** `outer` hangs it at the left, clear of a title that is set against the spine. */
  let { section, outer = false }: { section: string | null | undefined; outer?: boolean } =
    $props();

  const table = useTable();
  const { penalty } = $derived(table.board);
  const cut = $derived(table.frame.seat === null ? 0 : table.home.perks.penalty_cut);
</script>

{#if section && table.view.occupied_sections.includes(section)}
  <span
    class={{ outer }}
    {@attach target(() => ({
      label: t('crowded'),
      detail: t('crowded-help', { penalty: coinsText(penalty), discount: cut }),
    }))}
  >
    <Icon name="coin" figure="−{penalty}" size={18} cost />
  </span>
{/if}

<style>
  span {
    position: absolute;
    top: -4px;
    right: 0;
    display: flex;
    padding: 3px 1px 9px;
    background: var(--wax);
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
    animation: drop 0.3s ease-out;
  }
  .outer {
    right: auto;
    left: 0;
  }
  @container section (width < 480px) {
    span {
      top: -6px;
      right: -4px;
      padding: 0 0 4px;
    }
    .outer {
      right: auto;
    }
  }
  @keyframes drop {
    from {
      translate: 0 -10px;
      opacity: 0;
    }
  }
</style>
