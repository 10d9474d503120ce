<!-- One page of a diary, with its distinctions' bonuses at the foot. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { bonusText } from '../text';
  import type { Spot as SpotData } from '../types';
  import Crowded from './Crowded.svelte';
  import Spot from './Spot.svelte';

  let { title, spots, side }: { title: string; spots: SpotData[]; side: 'left' | 'right' } =
    $props();

  const table = useTable();
  const area = $derived(spots[0]?.area);
  const bonuses = $derived(table.board.bonuses[area]);
</script>

<div class="page {side}">
  <h2 class={['dj-title', { long: title.length > 12, shared: area === 'special' }]}>{title}</h2>
  <Crowded section={spots[0]?.section} outer={area === 'special' && side === 'left'} />
  {#each spots as spot (spot.id)}<Spot {spot} />{/each}
  {#if bonuses}
    <footer>
      {#each ['silver', 'gold'] as const as metal (metal)}
        {const bonus = $derived(bonuses[metal])}
        <span
          {@attach target(() => ({
            label: t('distinction', { metal, seals: table.board[`${metal}_seals`] }),
            detail: t('distinction-here', { metal, bonus: bonusText(bonus, area) }),
          }))}
        >
          <Icon name={metal} />
          {#if bonus.more}+{bonus.more}{/if}
          {#if bonus.discount}<Icon name="coin" figure="−{bonus.discount}" />{/if}
          {#if bonus.flexible}{t(area === 'correspondence' ? 'brief-split' : 'brief-stop')}{/if}
          <Effects effects={bonus.effects} />
        </span>
      {/each}
    </footer>
  {/if}
</div>

<style>
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    padding: 1px 3px 0;
    background:
      linear-gradient(var(--spine), #5b3a1666, #5b3a1614 9%, transparent 26%), var(--parchment);
  }
  .left {
    --spine: to left;
    border-radius: 3px 12px 10px 3px / 3px 4px 3px 3px;
    box-shadow:
      -1px 1px #b9a374,
      -2px 1px #f1e4c0,
      -3px 2px #a58d5e;
  }
  .right {
    --spine: to right;
    border-radius: 12px 3px 3px 10px / 4px 3px 3px 3px;
    box-shadow:
      1px 1px #b9a374,
      2px 1px #f1e4c0,
      3px 2px #a58d5e;
  }
  h2 {
    font-style: italic;
    line-height: 18px;
  }
  .page > :global(.thing) {
    flex: 1;
  }
  footer {
    --icon: 18px;
    display: flex;
    justify-content: space-around;
    border-top: 1px solid var(--rule);
    font-size: 13px;
    font-weight: 700;
  }
  span {
    display: flex;
    align-items: center;
    min-height: 19px;
  }
  .long {
    padding-right: 10px;
    font-size: 15px;
  }
  /* The special diary's one title runs across the spine. */
  .left .shared {
    text-align: right;
  }
  .right .shared {
    text-align: left;
  }
  @container section (800px <= width < 900px) {
    h2 {
      font-size: 15px;
    }
    .long {
      font-size: 13px;
    }
  }
  @container section (width < 480px) {
    .page {
      padding-inline: 1px;
    }
    h2 {
      font-size: 15px;
    }
    .long {
      padding: 0;
      font-size: 13px;
    }
    /* Clear of the bookmark. */
    h2:not(.shared):has(+ :global(span)) {
      font-size: 14px;
      text-align: left;
    }
    .long:not(.shared):has(+ :global(span)) {
      font-size: 12px;
      letter-spacing: -0.04em;
    }
  }
</style>
