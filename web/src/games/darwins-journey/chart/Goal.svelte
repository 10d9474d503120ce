<!-- A round's Beagle goal, under the Beagle's space for that round. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Counted from '../art/Counted.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { goalText } from '../text';

  let { round }: { round: number } = $props();

  const table = useTable();
  const { view } = $derived(table);
  const tile = $derived(table.board.goals[view.goals[round - 1]]);
  const { what, points } = $derived(tile);
  const scored = $derived(round <= view.goals_scored);
  const current = $derived(round === view.round && !scored);
  const standings = $derived(
    table.owners.flatMap(({ seat, goal }) =>
      current && goal ? t('goal-standing', { ...goal, name: table.names[seat] }) : [],
    ),
  );
</script>

<div
  class={{ scored, current }}
  data-at="goal:{round}"
  data-guide={current ? 'goal' : null}
  {@attach target(() => ({
    label: t('goal', { round }),
    detail: [goalText(tile), scored ? t('goal-scored') : '', ...standings],
  }))}
>
  <b>{round}</b>
  <span><Icon name="vp" figure={points} />×<Counted {what} /></span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 98px;
    height: 32px;
    padding: 0 4px 0 10px;
    border: 1px solid #43301c;
    border-radius: 17px 4px 4px 17px;
    background: var(--parchment);
    box-shadow: 0 1px 3px #0006;
  }
  .current {
    background: #fffaf0;
    box-shadow:
      0 0 0 2px var(--wax),
      0 1px 5px #0008;
  }
  .scored {
    background: #b7b79c;
    box-shadow: none;
  }
  .scored :global(svg) {
    opacity: 0.45;
  }
  b {
    font-size: 19px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 1px;
    font-weight: 800;
  }
</style>
