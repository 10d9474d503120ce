<!-- A player's stacks of stamps, each over the reward for emptying it, and the used ones. -->
<script lang="ts">
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { isAlfred } from '../owners';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { rewardText } from '../text';
  import type { Player } from '../types';

  let { player, own }: { player: Player; own: boolean } = $props();

  const table = useTable();
  const his = $derived(isAlfred(player.seat, table.board) ? table.board.alfred : null);
  const { stacks } = $derived(his ?? table.board);
</script>

<div class="stacks">
  {#each player.stacks as left, index (index)}
    <Thing
      keys={own ? `stack:${index + 1}` : null}
      label={t('stack', { number: index + 1, count: left })}
      detail={[t(his ? 'his-stack-reward' : 'stack-reward', { reward: rewardText(stacks[index]) })]}
    >
      <div class={['stack', { empty: !left }]}>
        <b><Piece kind="stamp" seat={player.seat} size={24} />{left}</b>
        <Effects effects={stacks[index]} size={21} />
      </div>
    </Thing>
  {/each}
  <Thing
    keys={own ? 'stack:0' : null}
    label={t('used-stamps', { count: player.used_stamps })}
    detail={[t('used-stamps-help')]}
  >
    <div class="stack">
      <b><Icon name="stamp" color="#8c7f6a" size={20} />{player.used_stamps}</b>
      {t('used')}
    </div>
  </Thing>
</div>

<style>
  .stacks {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-around;
  }
  .stack {
    display: grid;
    grid-template-rows: 28px 21px;
    place-items: center;
    min-width: 32px;
    padding: 1px;
  }
  b {
    display: flex;
    align-items: center;
    font-size: 17px;
  }
  .empty b :global(svg) {
    opacity: 0.2;
    filter: grayscale(1);
  }
</style>
