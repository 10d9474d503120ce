<!-- A choice that takes one action, and says its cost and gain. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { t } from '../messages';
  import { addressee, barFor, offer, optionFor } from '../table';
  import { termsOf } from '../text/effects';
  import type { Controls, Option } from '../types';
  import { describeAction } from '../words';
  import Choice from './Choice.svelte';

  interface Props {
    controls: Controls;
    action: string;
    note?: string;
    children: Snippet<[Option | undefined]>;
  }
  let { controls, action, note = '', children }: Props = $props();

  const option = $derived(optionFor(controls.frame, action));
  const bar = $derived(barFor(controls.frame, action));
</script>

<Choice
  options={{
    ...offer(controls, action),
    label: describeAction(action, controls.frame),
    detail: [note, option ? termsOf(option, addressee(controls.frame)) : ''],
  }}
  stamp={bar && t.find(`stamp-${bar}`)}
>
  {@render children(option)}
  <HintBadge hints={controls.hints} {action} />
</Choice>
