<script lang="ts">
  import type { GameListing } from '../../api/types';
  import { t } from '../../i18n';
  import Choice from '../parts/Choice.svelte';

  interface Props {
    listing: GameListing;
    value: number;
    change: (count: number) => void;
    least?: number;
    label?: string;
  }
  let { listing, value, change, least = 1, label = t('panel-players') }: Props = $props();
  const hasSolo = $derived(listing.options.some(({ solo }) => solo));
  const choices = $derived(
    Array.from({ length: listing.max_players }, (_, index) => index + 1)
      .filter((count) => count >= Math.max(least, listing.min_players))
      .map((value) => ({ value, label: value === 1 && hasSolo ? t('setup-solo') : String(value) })),
  );
</script>

<Choice {label} {choices} {value} {change} />
