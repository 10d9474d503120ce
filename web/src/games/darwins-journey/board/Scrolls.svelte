<!-- The academy's scrolls, and the plate of purple seals. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';

  const table = useTable();
  const { view, board } = $derived(table);
</script>

<section aria-label={t('scrolls')} data-guide="scrolls">
  <h2 class="dj-title">{t('scrolls')}</h2>
  {#each view.scrolls as seals, index (index)}
    {const cost = $derived(board.scroll_costs[index])}
    <div class="scroll" data-at="scroll:{index + 1}">
      <span
        {@attach target(() => ({
          label: t('scroll', { scroll: index + 1 }),
          detail: [t('scroll-price', { coins: cost }), t('scroll-cleanup')],
        }))}
      >
        <Icon name="coin" figure={cost} size={22} cost={cost > 0} />
      </span>
      {#each seals as seal, place (place)}
        {#if seal}
          <Thing
            keys="seal:{index + 1}-{place + 1}"
            label={t('seal-on-scroll', { seal: t('seal', { colour: seal }), scroll: index + 1 })}
            detail={[t('scroll-price', { coins: cost })]}
            round={18}
          >
            <span class="seal"><Icon name="seal-{seal}" size={32} /></span>
          </Thing>
        {:else}
          <span class="seal taken"></span>
        {/if}
      {/each}
    </div>
  {/each}
  <div
    class="plate"
    data-at="plate"
    {@attach target(() => ({
      label: t('purple-left', { count: view.purple_seals }),
      detail: t('purple-seal'),
    }))}
  >
    {#each { length: Math.min(4, view.purple_seals) }, index (index)}<Icon
        name="seal-purple"
        size={21}
      />{/each}
    <b>{view.purple_seals}</b>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 3px;
  }
  h2 {
    color: var(--cream);
  }
  .scroll {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    flex: 1;
    min-height: 35px;
    max-height: 54px;
    margin: 0 3px;
    padding: 0 6px;
    background: var(--parchment);
    box-shadow: var(--lift);
  }
  .scroll::before,
  .scroll::after {
    content: '';
    position: absolute;
    inset: -1px auto -1px -3px;
    width: 9px;
    border-radius: 4px / 3px;
    background: linear-gradient(90deg, #a78a55, #fbf1d4 45%, #b79b66);
    box-shadow: 0 0 3px #0008;
  }
  .scroll::after {
    inset: -1px -3px -1px auto;
  }
  .seal {
    display: grid;
    place-items: center;
    width: 33px;
    height: 33px;
  }
  .taken {
    border: 1px dashed var(--rule);
    border-radius: 50%;
    scale: 0.8;
  }
  .plate {
    display: flex;
    align-self: center;
    align-items: center;
    justify-content: center;
    width: 124px;
    height: 26px;
    border-radius: 50%;
    background: #dfe2e2;
    box-shadow:
      inset 0 0 0 2px #9a9fa2,
      inset 0 0 0 4px #f4f6f6,
      inset 0 3px 8px 3px #6a7075,
      var(--lift);
  }
  .plate :global(svg) {
    margin-right: -6px;
  }
  b {
    margin-left: 10px;
    font-size: 16px;
  }
</style>
