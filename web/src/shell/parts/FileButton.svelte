<!-- A button that picks a text file, and says beside itself why one cannot be used. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { Task } from '../task.svelte';
  import Icon from './Icon.svelte';
  import Problem from './Problem.svelte';

  const MAX_BYTES = 1_000_000;

  interface Props {
    label: string;
    accept: string;
    picked: (contents: string, name: string) => unknown;
  }
  let { label, accept, picked }: Props = $props();
  let name = $state('');
  const task = new Task();

  async function open(file: File) {
    name = file.name;
    if (file.size > MAX_BYTES) throw new Error(t('error-file-too-large'));
    const contents = await file.text();
    if (!contents.trim()) throw new Error(t('error-file-empty'));
    await picked(contents, file.name);
  }

  function changed({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) void task.run(() => open(file));
    input.value = '';
  }
</script>

<label class="button small">
  <Icon name="upload" size={18} />{label}
  <input class="visually-hidden" type="file" {accept} onchange={changed} />
</label>
<Problem message={task.error && t('error-file', { name, why: task.error })} />

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
