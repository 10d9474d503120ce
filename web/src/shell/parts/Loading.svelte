<script lang="ts">
  import { t } from '../../i18n';
  import Page from './Page.svelte';

  let { message = t('loading') }: { message?: string } = $props();
</script>

<Page><p class="side-note" role="status">{message}</p></Page>

<style>
  p {
    margin-top: 30vh;
    text-align: center;
    animation: appear 0.3s 0.4s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
