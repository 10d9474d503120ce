<script lang="ts">
  import type { GameListing } from '../../api/types';
  import { t } from '../../i18n';
  import { offered } from '../server';
  import Choice from './Choice.svelte';

  let { game = $bindable(), games = offered.games }: { game: string; games?: GameListing[] } =
    $props();
  const choices = $derived(games.map(({ name, title }) => ({ value: name, label: title })));
</script>

<Choice label={t('setup-game')} {choices} value={game} change={(next) => (game = next)} />
