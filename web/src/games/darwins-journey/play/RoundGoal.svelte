<!-- This round's Beagle goal, and what it would pay the viewer as things stand. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Counted from '../art/Counted.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { goalText } from '../text';
  import { useTable } from './table.svelte';

  let { brief = false }: { brief?: boolean } = $props();

  const table = useTable();
  const { view, home } = $derived(table);
  const round = $derived(view.round || 1);
  const goal = $derived(table.board.goals[view.goals[round - 1]]);
  const standing = $derived(table.frame.seat === null ? null : home.goal);
</script>

{#if goal && view.goals_scored < round}
  <span
    class={{ brief }}
    {@attach target(() => ({
      label: t('goal', { round }),
      detail: [goalText(goal), standing ? t('goal-so-far', standing) : ''],
    }))}
  >
    <b>
      <Icon name="beagle" /><Icon name="vp" figure={goal.points} />×<Counted what={goal.what} />
    </b>
    {#if standing}{t(brief ? 'goal-so-far-brief' : 'goal-so-far', standing)}{/if}
  </span>
{/if}

<style>
  span,
  b {
    display: flex;
    flex: none;
    align-items: center;
  }
  span {
    --icon: 22px;
    gap: 0 5px;
    font-size: 15px;
  }
  .brief {
    --icon: 19px;
    flex-direction: column;
    padding: 1px 4px;
    border-radius: 3px;
    background: var(--cream);
    font-size: 13px;
    line-height: 13px;
  }
</style>
