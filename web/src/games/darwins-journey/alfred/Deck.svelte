<!-- All of Alfred's cards: those that are face up, and those that he may still draw. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { cardLine } from '../text';
  import type { Alfred, AlfredBoard } from '../types';
  import { OPTION_ICONS } from './icons';

  let { alfred, printed }: { alfred: Alfred; printed: AlfredBoard } = $props();

  const table = useTable();
</script>

<div role="group" aria-label={t('his-cards')} data-at="alfred:cards">
  {#each Object.entries(printed.cards) as [id, options] (id)}
    {const up = $derived(alfred.face_up.includes(id))}
    <span
      class={{ up, drawn: id === alfred.card }}
      {@attach target(() => ({
        label: t('card-in-deck', { card: id, up }),
        detail: [
          ...options.map((option, index) => cardLine(option, index)),
          alfred.reshuffles ? t('cards-return') : '',
        ],
      }))}
    >
      {id}
      {#if up}<Icon name={OPTION_ICONS[options[0].kind]} color={table.color(alfred.seat)} />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    --icon: 19px;
    display: grid;
    grid-template-columns: repeat(var(--across, 8), minmax(0, 1fr));
    gap: 3px;
    border-radius: 4px;
  }
  span {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 39px;
    border: 1px solid #2a343b;
    border-radius: 4px;
    background: #3a4750;
    color: #f0cf72;
    font-weight: 700;
    line-height: 14px;
    box-shadow: 0 1px 2px #0006;
  }
  .up {
    background: #fdf6e2;
    color: var(--ink);
  }
  .drawn {
    background: #ffe08a;
  }
</style>
