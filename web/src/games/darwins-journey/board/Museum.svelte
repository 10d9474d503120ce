<!-- The museum's cabinet. A specimen that it lacks is only a pencil sketch. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { spaceName, specimenName } from '../text';

  const table = useTable();
  const { view, board } = $derived(table);
  const { museum } = $derived(view);
  const lying = $derived(new Map(Object.entries(view.specimens).map(([space, id]) => [id, space])));
  const mine = $derived(table.frame.seat === null ? [] : table.home.researched);
</script>

<section aria-label={t('section-museum')} data-guide="museum" data-at="museum">
  <header>
    <h2 class="dj-title">{t('section-museum')}</h2>
    <span
      class="times"
      {@attach target(() => ({
        label: t('multiplier', { points: museum.multiplier }),
        detail: t('multiplier-help'),
      }))}
    >
      <Icon name="book" size={20} />×{museum.multiplier}
    </span>
  </header>
  {#each board.museum as row, index (index)}
    <div class="shelf">
      {#each row as { id, colour } (id)}
        {const shown = $derived(museum.displayed.includes(id))}
        {const delivered = $derived(museum.delivered.includes(id))}
        {const space = $derived(lying.get(id))}
        <Thing
          keys="cell:{id}"
          label={capital(specimenName(id))}
          detail={[
            t(delivered ? 'cell-delivered' : shown ? 'cell-displayed' : 'cell-missing'),
            mine.includes(id) && t('cell-researched'),
            space && t('found-at', { space: spaceName(space, board) }),
          ]}
          round={3}
        >
          {#snippet children({ option })}
            <div
              class={[
                `cell ${colour}`,
                { shown, known: option || mine.includes(id), wanted: option },
              ]}
            >
              <svg viewBox="0 0 64 64" aria-hidden="true"><use href="#dj-{id}" /></svg>
              {#if mine.includes(id)}<span class="mine">
                  <Icon name="research" />
                </span>{/if}
              {#if delivered}<span class="delivered">
                  <Icon name="deliver" />
                </span>{/if}
              {#if option?.verb === 'deliver'}<span class="pays">
                  <Effects effects={option.effects} />
                </span>{/if}
            </div>
          {/snippet}
        </Thing>
      {/each}
      <span class="end">
        <Icon name="frame-{row[0].colour}" size={15} />
        {#if museum.row_coins[index]}
          <span {@attach target(() => ({ label: t('row-coin', { colour: row[0].colour }) }))}>
            <Icon name="coin" figure={1} />
          </span>
        {/if}
      </span>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-rows: 26px;
    grid-auto-rows: 1fr;
    gap: 4px;
    padding: 0 2px 6px 7px;
    border-radius: 50% 50% 3px 3px / 18px 18px 3px 3px;
    background: url('../art/wood.svg') #8a4424;
    box-shadow:
      inset 0 0 0 1px #e2bf6a90,
      inset 0 0 0 3px #3d1a0c,
      var(--lift);
  }
  header {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 6px;
  }
  h2,
  .times {
    padding: 0 10px;
    border-radius: 3px;
    background: var(--brass);
    box-shadow:
      inset 0 0 0 1px #7a5616,
      0 1px 2px #000a;
  }
  .times {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 0 5px;
    font-size: 16px;
    font-weight: 800;
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(4, 1fr) 24px;
    gap: 4px;
  }
  .cell {
    --icon: 18px;
    position: relative;
    min-height: 33px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--deep) 34%, #21140b);
    box-shadow:
      inset 0 2px 6px #000c,
      0 1px #d99a6070;
  }
  .green {
    --deep: #4f9a44;
    --pale: #c4dea0;
  }
  .blue {
    --deep: #3a80c8;
    --pale: #b0d4ec;
  }
  .red {
    --deep: #c8402e;
    --pale: #f0b6a2;
  }
  .yellow {
    --deep: #d8b030;
    --pale: #f6e08a;
  }
  svg {
    position: absolute;
    inset: 1px;
    width: calc(100% - 2px);
    height: calc(100% - 2px);
    opacity: 0.42;
    filter: grayscale(1) invert(1) sepia(0.5);
  }
  .known svg {
    opacity: 0.85;
    filter: none;
  }
  .shown {
    background: radial-gradient(at 50% 35%, #fffaea, var(--pale) 75%);
    box-shadow:
      inset 0 0 0 2px var(--deep),
      inset 0 3px 6px #0006;
  }
  .wanted {
    background: radial-gradient(#fffbe0, #ffd66b);
  }
  .wanted svg,
  .shown svg {
    opacity: 1;
    filter: none;
  }
  .mine {
    position: absolute;
    top: 0;
    left: 1px;
  }
  .delivered {
    position: absolute;
    top: 0;
    right: 2px;
  }
  .pays {
    position: absolute;
    right: 2px;
    bottom: 1px;
  }
  .end {
    --icon: 20px;
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    margin-right: 4px;
  }
  @container section (width < 240px) {
    section {
      gap: 2px;
      padding: 0 0 5px 5px;
    }
    h2 {
      padding: 0 5px;
    }
    .shelf {
      grid-template-columns: repeat(4, 1fr) 23px;
      gap: 2px;
    }
    .end {
      --icon: 17px;
      margin-right: 3px;
    }
    .mine,
    .delivered {
      --icon: 14px;
      display: flex;
    }
    .pays {
      --icon: 16px;
      right: 0;
      bottom: -2px;
    }
  }
</style>
