<!-- An inn's menu: face up for the guest who is choosing, face down for everyone else. -->
<script lang="ts">
  import Amount from '../Amount.svelte';
  import Card from '../cards/Card.svelte';
  import { mealFace } from '../cards/faces';
  import { t } from '../messages';
  import { isDeciding } from '../table';
  import { glossOf } from '../text/names';
  import type { Controls } from '../types';
  import { prompt } from '../words';
  import ActionChoice from './ActionChoice.svelte';
  import Amulets from './Amulets.svelte';
  import Decline from './Decline.svelte';
  import Terms from './Terms.svelte';
  import Tray from './Tray.svelte';

  let { controls }: { controls: Controls } = $props();
  const frame = $derived(controls.frame);
</script>

{#if isDeciding(frame)}
  <div class={['menu', { long: frame.view.menu_size > 3 }]}>
    <Tray {frame} title={t('tray-eat')} place="inn" priced>
      {#each frame.view.menu ?? [] as id, order (order)}
        <ActionChoice {controls} action="eat {id}" note={glossOf(id)}>
          {#snippet children(option)}
            <Card face={mealFace(id)} deck="inn" {order}>
              {#if option}<Terms {option} priced />{:else}<Amount
                  of="coins"
                  count={frame.board.meals[id].cost}
                />{/if}
            </Card>
          {/snippet}
        </ActionChoice>
      {/each}
      {#snippet footer()}
        <Amulets {controls} />
        <Decline {controls} action="eat none" label={t('go-without')} />{/snippet}
    </Tray>
  </div>
{:else}
  <Tray {frame} title={prompt(frame)} place="inn">
    <div class="backs" role="img" aria-label={t('hidden-menu', { count: frame.view.menu_size })}>
      {#each { length: frame.view.menu_size }, order (order)}<span>
          <Card face={null} deck="inn" />
        </span>{/each}
    </div>
  </Tray>
{/if}

<style>
  .menu {
    display: contents;
  }
  .long {
    --choice-width: min(108px, 28cqw);
  }
  @container (width < 600px) {
    .long {
      --tray-banner: none;
      --card-margin: 31%;
      --card-back: 0;
      --card-gloss: none;
    }
  }
  .backs {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
  }
  @container (width >= 600px) {
    .backs {
      height: 124px;
    }
  }
  .backs span {
    width: 66px;
    min-width: 0;
  }
</style>
