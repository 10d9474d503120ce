<!-- A page that could not be shown: why, and the ways on. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { messageOf } from '../notices.svelte';
  import Icon from './Icon.svelte';
  import Page from './Page.svelte';
  import Title from './Title.svelte';

  let { title, error, retry }: { title: string; error: unknown; retry?: boolean } = $props();
</script>

<Title parts={[title]} />
<Page width={560}>
  <div class="dead-end">
    <Icon name="compass" size={72} />
    <h1>{title}</h1>
    <p>{messageOf(error)}</p>
    <div class="button-row">
      {#if retry}
        <button class="button primary" onclick={() => location.reload()}>{t('try-again')}</button>
      {/if}
      <a class={['button', { primary: !retry }]} href="/">{t('all-games')}</a>
    </div>
  </div>
</Page>

<style>
  .dead-end {
    display: grid;
    justify-items: center;
    padding-top: 12vh;
    color: var(--night);
    text-align: center;
  }
  h1 {
    margin: 12px 0 0;
    font: 700 34px/1.15 var(--serif);
  }
  p {
    margin: 8px 0 24px;
    overflow-wrap: anywhere;
  }
</style>
