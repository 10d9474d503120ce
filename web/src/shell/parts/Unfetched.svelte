<!-- Says why an answer is missing or old, and asks again when told or when the line is back. -->
<script lang="ts">
  import { ApiError } from '../../api/errors';
  import { t } from '../../i18n';
  import type { Fetched } from '../fetched.svelte';
  import { messageOf } from '../notices.svelte';

  interface Props {
    fetched: Pick<Fetched<unknown>, 'error' | 'retry'>;
    /** In place of the usual words for no answer at all. */
    unreachable?: string;
  }
  let { fetched, unreachable }: Props = $props();
  const isSilence = $derived(
    fetched.error instanceof ApiError && fetched.error.code === 'unreachable',
  );
</script>

<svelte:window ononline={() => fetched.error && fetched.retry()} />

{#if fetched.error}
  <p role="alert">
    {(isSilence && unreachable) || messageOf(fetched.error)}
    <button type="button" class="button small" onclick={fetched.retry}>{t('try-again')}</button>
  </p>
{/if}

<style>
  p {
    margin: 8px 0;
    color: #7d1f0c;
  }
</style>
