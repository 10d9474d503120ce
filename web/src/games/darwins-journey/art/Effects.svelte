<!-- Effects as a row of icons. Whatever holds them gives the words. -->
<script lang="ts">
  import type { Effect } from '../types';
  import Icon from './Icon.svelte';
  import Specimen from './Specimen.svelte';

  let { effects, size }: { effects: Effect[]; size?: number } = $props();

  type Figure = (amount: number) => string | number | null;
  const amount: Figure = (n) => n;
  const several: Figure = (n) => (n > 1 ? n : null);
  const off: Figure = (n) => (n ? `−${n}` : null);
  const free: Figure = () => 0;
  const GLYPHS: Record<Exclude<Effect['kind'], 'either'>, [icon: string, figure?: Figure]> = {
    vp: ['vp', amount],
    coins: ['coin', amount],
    knowledge: ['tk', several],
    evolution: ['evo', amount],
    specimen: ['research'],
    turn_order: ['order'],
    free_scrolls: ['scroll', free],
    book: ['book', (n) => `+${n}`],
    fifth_worker: ['worker', () => '+1'],
    penalty_cut: ['penalty', off],
    lag_cap: ['anchor', (n) => `≤${n}`],
    explore: ['explore', amount],
    navigate: ['navigate', amount],
    ship_to_beagle: ['beagle'],
    stamps: ['letter', amount],
    academy: ['academy', off],
    free_seal: ['academy', free],
    purple_seal: ['seal-purple'],
    unlock: ['key'],
    free_unlock: ['key', free],
    locked_action: ['locked-action'],
    camp: ['camp'],
    tent_anywhere: ['camp'],
    repeat_camp: ['camp-again'],
    place_explorer: ['new-explorer'],
    deliver: ['deliver'],
    repeat_delivery: ['deliver-again'],
    research_museum: ['research-museum'],
    research_island: ['research-island'],
    research_any: ['research'],
    objective: ['objective'],
    waive_objective: ['free-objective'],
    copy_crew: ['crew', () => '='],
    bonus: ['bonus', amount],
    prolific: ['prolific'],
  };
</script>

{#snippet glyph(effect: Effect)}
  {#if effect.obstacle}<span class="unusable">{@render icons(effect)}</span>{:else}{@render icons(
      effect,
    )}{/if}
  {#if effect.then && effect.then.kind !== effect.kind}{@render glyph(effect.then)}{/if}
{/snippet}

{#snippet icons(effect: Effect)}
  {#if effect.price_knowledge}<Icon name="tk" figure="−{effect.price_knowledge}" cost />{/if}
  {#if effect.price_coins}<Icon name="coin" figure="−{effect.price_coins}" cost />{/if}
  {#if effect.kind === 'either'}
    <span class="either">
      {#each effect.options ?? [] as option, index (index)}
        {#if index}<i></i>{/if}{@render glyph(option)}
      {/each}
    </span>
  {:else if effect.kind === 'specimen' && effect.item}
    <Specimen id={effect.item} />
  {:else}
    {const [name, figure] = $derived(GLYPHS[effect.kind])}
    <Icon {name} figure={figure?.(effect.amount)} />
  {/if}
{/snippet}

<span class="effects" style:--icon={size && `${size}px`}>
  {#each effects as effect, index (index)}{@render glyph(effect)}{/each}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0 1px;
    color: #a89c88;
    vertical-align: middle;
  }
  .effects {
    flex-wrap: var(--wrap, nowrap);
  }
  .unusable {
    position: relative;
    filter: grayscale(1);
  }
  .unusable::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(
      to top right,
      transparent calc(50% - 1px),
      #2b1d12 0 calc(50% + 1px),
      transparent 0
    );
  }
  i {
    width: 1.5px;
    height: calc(var(--icon, 24px) * 0.8);
    margin: 0 1px;
    background: #2b1d12;
    rotate: 16deg;
  }
</style>
