<!-- A player's tents and stacks of stamps, each over the reward for using it up. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { isAlfred } from '../owners';
  import { useTable } from '../play/table.svelte';
  import { rewardText } from '../text';
  import type { Player } from '../types';
  import Stacks from './Stacks.svelte';

  let { player, own }: { player: Player; own: boolean } = $props();

  const table = useTable();
  const { board } = $derived(table);
  const { seat } = $derived(player);
  const his = $derived(isAlfred(seat, board) ? board.alfred : null);
  const { tents } = $derived(his ?? board);
</script>

<h3 class="dj-title">{t('tents')}</h3>
<div class="line" data-at="tents:{seat}">
  {#each tents as effects, index (index)}
    {const pitched = $derived(index < tents.length - player.tents)}
    {const last = $derived(index === tents.length - 1)}
    <div
      class={['item', { spent: pitched }]}
      {@attach target(() => ({
        label: t('tent', { number: index + 1, pitched }),
        detail: [
          effects.length
            ? t(his ? 'his-tent-reward' : 'tent-reward', { reward: rewardText(effects) })
            : t('tent-no-reward'),
          last ? t('all-tents', { points: board.scoring.all_tents }) : '',
        ],
      }))}
    >
      <span class="piece"><Piece kind="tent" {seat} size={27} /></span>
      <span class="reward">
        <Effects {effects} />
        {#if last}<Icon name="vp" figure={board.scoring.all_tents} />{/if}
      </span>
    </div>
  {/each}
</div>
<h3 class="dj-title">{t('stamps')}</h3>
<Stacks {player} {own} />

<style>
  h3 {
    font-size: 15px;
    font-style: italic;
    line-height: 16px;
  }
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-around;
  }
  .item {
    display: grid;
    grid-template-rows: 28px 21px;
    place-items: center;
    min-width: 29px;
  }
  .reward {
    --icon: 19px;
  }
  .piece,
  .reward {
    display: flex;
    align-items: center;
  }
  .spent .piece :global(svg) {
    opacity: 0.2;
    filter: grayscale(1);
  }
  @container section (width < 1000px) {
    h3 {
      font-size: 14px;
      line-height: 12px;
    }
    .item {
      min-width: 0;
    }
  }
  @container section (width < 1400px) {
    .reward {
      --icon: 16px;
    }
  }
</style>
