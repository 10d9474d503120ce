<!-- Asks before something that cannot be taken back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { SECOND_PRESS_MS } from '../../ui/press';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import Problem from './Problem.svelte';

  interface Props {
    about: { title: string; help: string; confirm: string; cancel?: string };
    act: () => Promise<unknown>;
    close: () => void;
  }
  let { about, act, close }: Props = $props();
  const task = new Task();
  let armed = $state(false);

  onMount(() => void setTimeout(() => (armed = true), SECOND_PRESS_MS));
</script>

<Dialog title={about.title} {close} width={420}>
  {about.help}
  <Problem message={task.error} />
  {#snippet footer()}
    <button class="button" data-autofocus onclick={close}>{about.cancel ?? text.cancel}</button>
    <button
      class="button primary"
      disabled={!armed}
      aria-busy={task.busy}
      onclick={() => task.run(() => act().then(close))}
    >
      {about.confirm}
    </button>
  {/snippet}
</Dialog>
