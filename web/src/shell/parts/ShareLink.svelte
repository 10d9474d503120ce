<!-- A link to pass on: to copy, or to scan with a phone. -->
<script lang="ts">
  import { api, slowly } from '../../api/client';
  import { t } from '../../i18n';
  import { messageOf } from '../notices.svelte';
  import { isLocalOnly, shareLink } from '../server';
  import Icon from './Icon.svelte';
  import Problem from './Problem.svelte';

  let { path, label }: { path: string; label: string } = $props();
  const link = $derived(shareLink(path));
  let field: HTMLInputElement;
  let copied = $state(false);

  function copy() {
    field.select();
    // The newer clipboard API does not exist on plain http, which is how a LAN is served.
    copied = document.execCommand('copy');
  }
</script>

<div class="share">
  <div class="code">
    {#await api.post('/api/qr', { body: { text: link }, ...slowly }) then { image }}
      <img src={image} alt={t('share-qr')} />
    {:catch error}
      <Problem message={messageOf(error)} />
    {/await}
  </div>
  <div class="link">
    <input
      bind:this={field}
      class="field"
      readonly
      value={link}
      aria-label={label}
      onfocus={() => field.select()}
    />
    <button type="button" class="button" onclick={copy}>
      <Icon name={copied ? 'check' : 'link'} />{copied ? t('share-copied') : t('share-copy')}
    </button>
  </div>
  {#if isLocalOnly(link)}
    <p class="side-note">{t('share-local-only')} <code>wayfare serve --lan</code></p>
  {/if}
</div>

<style>
  .share {
    display: grid;
    gap: 12px;
  }
  .code {
    justify-self: center;
    width: 184px;
    min-height: 184px;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: #fff;
  }
  img {
    display: block;
    width: 100%;
  }
  .link {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  input {
    flex: 1;
    width: 0;
  }
  p {
    margin: 0;
  }
  code {
    font-size: 14px;
    white-space: nowrap;
  }
</style>
