<!-- A number of coins or of points, with its icon. -->
<script lang="ts">
  import { number } from '../../i18n/format';
  import Art from './art/Art.svelte';
  import { coin, point } from './art/icons';
  import { t } from './messages';

  interface Props {
    of: 'coins' | 'points';
    count: number;
    /** Marks it as gained or paid. */
    sign?: '+' | '−' | '';
  }
  let { of, count, sign = '' }: Props = $props();
</script>

<span class="amount" role="img" aria-label={sign + t(of, { count })}>
  <span class="icon"><Art picture={of === 'coins' ? coin : point} /></span>{sign}{number(count)}
</span>

<style>
  .amount {
    display: inline-flex;
    align-items: center;
    gap: 0.18em;
    font-family: var(--sans);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .icon {
    width: 0.95em;
  }
</style>
