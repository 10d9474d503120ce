<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../task.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    title: string;
    label: string;
    confirm: string;
    value?: string;
    optional?: boolean;
    save: (name: string) => Promise<unknown>;
    close: () => void;
  }
  let { title, label, confirm, value = '', optional, save, close }: Props = $props();
  const id = $props.id();
  const task = new Task();
  let name = $state(untrack(() => value));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => save(name));
  }
</script>

<Dialog {title} {close} width={420}>
  <form {id} {onsubmit}>
    <label class="labelled">
      {label}
      <input
        class="field"
        required={!optional}
        maxlength="40"
        data-autofocus
        onfocus={(event) => event.currentTarget.select()}
        bind:value={name}
      />
    </label>
  </form>
  <Problem message={task.error} />
  {#snippet footer()}<button class="button primary" form={id}>{confirm}</button>{/snippet}
</Dialog>
