<!-- Whose board this is, with the score and what is in hand. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Mark from '../art/Mark.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { isAlfred } from '../owners';
  import { useTable } from '../play/table.svelte';
  import { coinsText } from '../text';
  import type { Player } from '../types';

  let { player, own }: { player: Player; own: boolean } = $props();

  const table = useTable();
  const { seat } = $derived(player);
  const his = $derived(isAlfred(seat, table.board) ? table.board.alfred : null);
  const total = $derived(t(table.frame.over ? 'final' : 'projected', { score: player.projected }));
  const aboard = $derived(
    table.board.tracks.filter(({ id, ocean }) => !ocean && !player.explorers[id]).length,
  );
</script>

<div class="purse">
  <h2 class="dj-title" style:background={table.color(seat)}>
    {#if !his}<Mark {seat} board={table.board} color="#fff" size={13} />{/if}
    <span>
      {table.names[seat]}{#if his}&nbsp;<i>{t(`colour-${his.level}`)}</i>{/if}
    </span>
  </h2>
  <div class="figures large">
    <span {@attach target(() => ({ label: t('points-so-far', { points: player.score }) }))}>
      <Icon name="vp" figure={player.score} />
    </span>
    <span class="money" data-guide={own ? 'purse' : null}>
      <span
        {@attach target(() => ({
          label: coinsText(player.coins),
          detail: [
            t('coins-help', { coins: table.board.scoring.coins_per_point }),
            his ? t('his-coins-help', { most: his.max_coins }) : '',
          ],
        }))}
      >
        <Icon name="coin" figure={player.coins} />
      </span>
      {#if !his}<span
          {@attach target(() => ({
            label: t('temporary-knowledge', { count: player.knowledge }),
            detail: t('help-knowledge'),
          }))}
        >
          <Icon name="tk" figure={player.knowledge} />
        </span>{/if}
    </span>
  </div>
  <div class="figures small">
    <span {@attach target(() => ({ label: t('lenses-left', { count: player.lenses }) }))}>
      <Icon name="lens" color={table.color(seat)} />{player.lenses}
    </span>
    <span
      {@attach target(() => ({
        label: t('explorers-aboard', { count: aboard }),
        detail: t('explorers-help'),
      }))}
    >
      <Piece kind="explorer" {seat} />{aboard}
    </span>
    <span {@attach target(() => ({ label: t('books', { count: player.books }) }))}>
      <Icon name="book" />{player.books}
    </span>
  </div>
  <button
    class="dj-button"
    type="button"
    data-guide={own ? 'projected' : null}
    {@attach target(() => ({
      label: total,
      detail: t('projected-help'),
      run: () => (table.scoresOpen = true),
      plain: true,
    }))}
  >
    {total}
  </button>
</div>

<style>
  .purse {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 4px;
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    padding: 3px 12px;
    color: #fff;
    font-size: 19px;
    clip-path: polygon(0 0, 100% 0, calc(100% - 7px) 50%, 100% 100%, 0 100%, 7px 50%);
  }
  h2 span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  i {
    font-size: 14px;
  }
  .figures,
  .figures span {
    display: flex;
    align-items: center;
    justify-content: space-around;
    gap: 2px;
  }
  .large {
    --icon: 40px;
  }
  .small {
    --icon: 21px;
    font-size: 16px;
    font-weight: 700;
  }
  button {
    justify-content: center;
    padding: 0;
  }
  @container section (width < 1000px) {
    .purse {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    h2 {
      flex: 1;
      gap: 3px;
      min-width: 0;
      max-width: 150px;
      padding: 2px 9px;
      font-size: 16px;
    }
    .figures,
    .figures span {
      gap: 0;
    }
    .large {
      --icon: 28px;
    }
    .small {
      --icon: 17px;
      gap: 2px;
      font-size: 15px;
    }
    button {
      min-height: 32px;
      padding: 0 4px;
      font-size: 14px;
    }
  }
</style>
