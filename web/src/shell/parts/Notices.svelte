<script lang="ts">
  import { t } from '../../i18n';
  import { notices } from '../notices.svelte';
  import Icon from './Icon.svelte';
</script>

<div class="notices" aria-live="polite">
  {#if notices.current}
    <p class={{ error: notices.current.error }} role={notices.current.error ? 'alert' : undefined}>
      {notices.current.message}
      <button aria-label={t('close')} onclick={notices.dismiss}><Icon name="close" /></button>
    </p>
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    inset: auto 12px 16px;
    z-index: 80;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  /* Above the chat's box, where a retry is announced while someone types. */
  :global(body:has([data-chat-box])) .notices {
    bottom: 72px;
  }
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 560px;
    margin: 0;
    padding: 6px 6px 6px 16px;
    border-radius: 12px;
    background: var(--night);
    color: #fff;
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .error {
    background: #8f2410;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border: 0;
    background: none;
    pointer-events: auto;
  }
</style>
