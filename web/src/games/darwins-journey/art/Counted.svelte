<!-- The icon of something that objectives and goals count. -->
<script lang="ts">
  import type { Counted } from '../types';
  import Icon from './Icon.svelte';

  let { what }: { what: Counted } = $props();

  const ICONS: Partial<Record<Counted, string>> = {
    reptiles: 'reptile',
    plants: 'plant',
    birds: 'bird',
    fossils: 'fossil',
    empty_stacks: 'empty-stack',
    lenses: 'lens',
    tents: 'camp',
    objectives: 'free-objective',
    evolution: 'evo',
    ship: 'beagle',
    coins: 'coin',
    vp: 'vp',
    knowledge: 'tk',
  };
  const [colour, thing] = $derived(what.split('_'));
</script>

<Icon name={ICONS[what] ?? `${thing === 'seals' ? 'seal' : 'any'}-${colour}`} color="#a87a3c" />
