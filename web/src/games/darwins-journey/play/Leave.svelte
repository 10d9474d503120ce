<!-- Skips an effect or ends a turn, asking first if that gives something up. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import { t } from '../messages';
  import { crewName, effectsText, sentences } from '../text';
  import type { Option, View } from '../types';
  import { useTable } from './table.svelte';

  let { option }: { option: Option } = $props();

  const table = useTable();
  const { view } = $derived(table);
  let askedAt = $state.raw<View | null>(null);

  const inHand = $derived(view.pending.find(({ active }) => active));
  const stopping = $derived(Boolean(inHand?.bound_to) && inHand?.effect.kind !== 'stamps');
  const how = $derived.by(() => {
    if (option.verb === 'skip') return stopping ? 'stop' : 'skip';
    return view.phase === 'rewards' ? 'rewards' : 'turn';
  });
  const label = $derived(t('leave', { how }));
  const warning = $derived.by(() => {
    if (option.verb === 'skip') {
      const useless = view.decision?.kind === 'blocked' && !view.decision.claim_helps;
      const optional =
        stopping ||
        useless ||
        option.effects.every((effect) => effect.price_coins || effect.price_knowledge);
      return optional ? null : t('skip-warning', { effects: effectsText(option.effects) });
    }
    const { unused = [], last_chance: last } = view.decision ?? {};
    const crew = [...new Set(unused.flatMap(({ crew }) => (crew ? crewName(crew) : [])))];
    return sentences(
      unused.some(({ crew }) => !crew) && t('unclaimed-objective'),
      crew.length > 0 && t('unclaimed-crew', { crew, count: crew.length }),
      unused.length > 0 && last && t('last-chance'),
    );
  });
  const take = () => table.take(option);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (askedAt = null)} />

{#if warning && askedAt === view}
  <div role="alert">
    <p>{warning}</p>
    <button type="button" class="dj-button primary" onclick={() => (askedAt = null)}>
      {t('keep-playing')}
    </button>
    <button
      type="button"
      class="dj-button"
      {@attach (button) => button.focus({ preventScroll: true })}
      {@attach target(() => ({
        label: t('leave-anyway', { how }),
        action: option.action,
        run: take,
        plain: true,
        silent: true,
      }))}
    >
      {t('leave-anyway', { how })}
    </button>
  </div>
{/if}
<span>
  <button
    type="button"
    class="dj-button"
    {@attach target(() => ({
      label,
      action: warning ? null : option.action,
      pick: option.action,
      run: warning ? () => (askedAt = view) : take,
      plain: true,
      silent: true,
    }))}
  >
    {label}
  </button>
  <HintBadge hints={table.hints} action={option.action} size={22} />
</span>

<style>
  span {
    position: relative;
  }
  /* It takes a line of the tray, and so lies over nothing. */
  div {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    order: -1;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding: 4px 8px;
    border: 2px solid var(--wax);
    border-radius: 6px;
    background: #fffaf0;
  }
  p {
    flex: 1 1 260px;
    margin: 0;
    font-size: 16px;
    font-weight: 700;
  }
</style>
