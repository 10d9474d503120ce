<!--
  A badge if one of `action` is among the hints: its rank, its grade, or a tick or cross. In SVG it
  is centred on `x` and `y`; in HTML it sits on the top right corner of its positioned parent.
-->
<script lang="ts">
  import type { Hint } from '../games/contract';
  import GradeMark from './GradeMark.svelte';
  import { t } from '../i18n';

  interface Props {
    hints: Hint[];
    /** The action, or all the actions that this control leads to. */
    action: string | string[] | null | undefined;
    size?: number;
    x?: number;
    y?: number;
  }
  let { hints, action, size = 26, x = 0, y = 0 }: Props = $props();
  const rank = $derived(hints.findIndex((hint) => [action].flat().includes(hint.action)) + 1);
  const { verdict, rating, grade } = $derived<Partial<Hint>>(hints[rank - 1] ?? {});
  const isBest = $derived(rank === 1 || grade === 'equal');
  const label = $derived.by(() => {
    if (verdict) return t(`verdict-${verdict}`);
    const named = rating ?? (grade === 'equal' ? grade : null);
    return named ? t(`grade-${named}`) : t('hint-rank', { rank });
  });
  const VERDICTS = {
    better: { fill: '#1f7a3d', stroke: 'M-5.5 0l4 4 7-8' },
    played: { fill: '#b3261e', stroke: 'M-4.5-4.5l9 9m0-9l-9 9' },
  };
</script>

{#if rank}
  <svg
    viewBox="-13 -13 26 26"
    width={size}
    height={size}
    x={x - size / 2}
    y={y - size / 2}
    role="img"
    aria-label={label}
    data-hint={rank}
  >
    {#if verdict}
      <circle r="11.5" fill={VERDICTS[verdict].fill} stroke="#fff" stroke-width="2" />
      <path d={VERDICTS[verdict].stroke} fill="none" stroke="#fff" stroke-width="3" />
    {:else if rating}
      <GradeMark grade={rating} size={26} x={0} y={0} />
    {:else}
      <circle r="11.5" fill={isBest ? '#ffcf4a' : '#fff'} stroke="#1d2f3a" stroke-width="2" />
      <text y="5.5" text-anchor="middle" fill="#1d2f3a">{rank}</text>
    {/if}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    top: var(--badge-top, -8px);
    right: -8px;
    z-index: 2;
    pointer-events: none;
  }
  text {
    font: 800 16px var(--sans);
  }
</style>
