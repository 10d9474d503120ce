<!-- The control for a space that has options. Pointing at it, a tap or the focus lists them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { usingKeyboard } from '../../../ui/focus';
  import Hit from '../Hit.svelte';
  import { t } from '../messages';
  import { stopFor } from '../table';
  import { sentences } from '../text/effects';
  import type { Controls } from '../types';
  import type { Pointing } from './pointing.svelte';
  import Signpost from './Signpost.svelte';
  import { describeSpace } from './spaces';
  import type { Way } from './ways';

  interface Props {
    controls: Controls;
    space: number;
    ways: Way[];
    pointing: Pointing;
  }
  let { controls, space, ways, pointing }: Props = $props();

  let element = $state<HTMLElement>();
  /** Whether it was last reached by a finger, which has yet to see the options. */
  let touched = $state(false);
  const shown = $derived(pointing.space === space);
  const open = $derived(ways.filter(({ answer }) => !answer.barred));
  const { label, notes } = $derived(describeSpace(controls.frame, space));
  const spent = $derived(
    stopFor(controls.frame, `move ${space}`)?.friendship ? t('spends-friendship') : '',
  );
  const holds = (other: EventTarget | null) => other instanceof Node && element?.contains(other);
  const controlsHere = () => [...(element?.querySelectorAll<HTMLElement>('[tabindex="0"]') ?? [])];

  function take({ gesture: [move, ...then] }: Way) {
    controls.act(move, ...then);
  }

  async function press() {
    if (open.length === 1 && (shown || !(touched || spent))) return take(open[0]);
    pointing.show(space, true);
    await tick();
    // A screen reader's press comes with no key, and needs the focus just as much.
    if (!touched) controlsHere()[1]?.focus();
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    touched = false;
    const way = ways[Number(key) - 1];
    if (open.includes(way) && !(ctrlKey || metaKey || altKey)) take(way);
  }

  function onEscape({ key }: KeyboardEvent) {
    if (key !== 'Escape' || !shown) return;
    if (holds(document.activeElement)) controlsHere()[0].focus();
    pointing.show(null);
  }
</script>

<svelte:window
  onpointerdowncapture={({ target }) => shown && !holds(target) && pointing.show(null)}
  onfocusin={({ target }) => shown && usingKeyboard() && !holds(target) && pointing.show(null)}
  onkeydown={onEscape}
/>

<div
  bind:this={element}
  role="presentation"
  onpointerenter={({ pointerType }) => pointerType === 'touch' || pointing.enter(space)}
  onpointerleave={({ pointerType }) => pointerType === 'touch' || pointing.leave()}
  onpointerdown={({ pointerType }) => (touched = pointerType === 'touch')}
  onfocusin={() => usingKeyboard() && pointing.show(space, true)}
  {onkeydown}
>
  <Hit
    options={{
      label,
      detail: [
        ...ways.map(({ answer }, index) =>
          sentences(
            t('option-key', { key: index + 1, option: answer.face.name }),
            answer.barred ?? answer.terms,
          ),
        ),
        spent,
        ...notes,
      ],
      pick: `move ${space}`,
      run: press,
      silent: true,
    }}
  />
  {#if shown && element}<Signpost
      {controls}
      title={label}
      {notes}
      {spent}
      {ways}
      {touched}
      anchor={element}
    />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
</style>
