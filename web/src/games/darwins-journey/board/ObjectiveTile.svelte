<!-- An objective's face. `have` adds how far along its holder is. -->
<script lang="ts">
  import Counted from '../art/Counted.svelte';
  import Icon from '../art/Icon.svelte';
  import { useTable } from '../play/table.svelte';
  import type { Player } from '../types';

  let { id, have }: { id: string; have?: Player['counts'] } = $props();

  const table = useTable();
  const { metal, needs } = $derived(table.board.objectives[id]);
  // Nine characters of progress, as in "0/2", fit side by side.
  const characters = $derived(needs.map(({ count }) => `${count}/${count}`).join('').length);
  const rows = $derived(characters > 9);
  const abreast = $derived(rows ? 1 : needs.length);
  const icon = $derived(rows ? Math.min(17, 46 / needs.length) : needs.length > 2 ? 17 : 24);
</script>

<div
  class={[`tile ${metal}`, { rows }]}
  style:--abreast={abreast}
  style:--characters={rows ? 5 : characters}
  style:--largest="min({icon}px, (var(--tile, 54px) - {rows ? 6 : 22}px) / {rows
    ? needs.length
    : 1})"
>
  {#each needs as { what, count } (what)}
    {const got = $derived(have?.[what] ?? 0)}
    <span>
      <Counted {what} />
      <b>
        {#if got >= count}<Icon
            name="check"
            size={14}
          />{:else if have}{got}/{count}{:else}{count}{/if}
      </b>
    </span>
  {/each}
</div>

<style>
  .tile {
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    height: var(--tile, 54px);
    border: 3px solid #aeb5ba;
    border-radius: 3px;
    background: linear-gradient(135deg, #fbfcfc, #dfe3e5);
    box-shadow:
      0 0 0 1px #40464a,
      0 2px 3px #0007;
  }
  .gold {
    border-color: #d6a52e;
    border-radius: 13px;
    background: linear-gradient(135deg, #fff8dc, #f5dc8e);
    box-shadow:
      0 0 0 1px #5d430c,
      0 2px 3px #0007;
  }
  span {
    --icon: min(var(--largest), 100cqw / var(--abreast));
    display: grid;
    justify-items: center;
    gap: 1px;
  }
  b {
    display: flex;
    height: 14px;
    font-size: min(13px, 215cqw / var(--characters));
    line-height: 14px;
    letter-spacing: -0.04em;
  }
  .rows {
    flex-direction: column;
  }
  .rows span {
    display: flex;
    align-items: center;
    height: var(--icon);
  }
</style>
