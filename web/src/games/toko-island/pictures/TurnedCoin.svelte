<!-- A face-up token that stands for any. A real treasure here would give one away, or mislead. -->
<script lang="ts">
  import Coin from '../art/Coin.svelte';
  import Glyph from '../art/Glyph.svelte';
  import Icon, { type Placement } from '../art/Icon.svelte';

  let { tokenSize, ...placement }: { tokenSize: string } & Placement = $props();
</script>

<Icon {...placement}>
  <Coin {tokenSize} size={100} />
  <circle cx="50" cy="50" r="44" fill="#fff" stroke="none" />
  <Glyph sign="star" x={17} y={14} size={66} />
</Icon>
