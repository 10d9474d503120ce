<!-- A code for one more device. It closes when that device has come in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import { announce } from '../notices.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import { shareLink } from '../server';
  import { Task } from '../task.svelte';

  const CHECK_MS = 1500;

  let { close }: { close: () => void } = $props();
  let pairing = $state.raw<{ code: string; seconds: number; until: number }>();
  let expired = $state(false);
  let known: string[] = [];
  const task = new Task();

  function makeCode() {
    void task.run(async () => {
      known = (await api.get('/api/me/devices')).map(({ id }) => id);
      const made = await api.post('/api/me/pairings');
      pairing = { ...made, until: Date.now() + made.seconds * 1000 };
      expired = false;
    });
  }

  async function check() {
    if (!pairing || expired) return;
    expired = Date.now() > pairing.until;
    const devices = await api.get('/api/me/devices').catch(() => []);
    if (devices.every(({ id }) => known.includes(id))) return;
    announce(t('pairing-added'));
    close();
  }

  onMount(() => {
    makeCode();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<Dialog title={t('pairing-add')} {close} width={460}>
  {#if pairing && !expired}
    <p>{t('pairing-help', { address: shareLink('/pair').replace(/^\w+:\/\//, '') })}</p>
    <output aria-label={t('pairing-code')}>{pairing.code}</output>
    <ShareLink path="/pair#{pairing.code}" label={t('pairing-link')} />
    <p class="side-note limit">
      {t('pairing-limit', { minutes: Math.round(pairing.seconds / 60) })}
    </p>
  {:else if expired || task.error}
    {#if expired}<p>{t('pairing-expired')}</p>{/if}
    <button class="button primary" onclick={makeCode}>{t('pairing-another')}</button>
  {/if}
  <Problem message={task.error} />
</Dialog>

<style>
  p {
    margin: 0 0 8px;
    overflow-wrap: anywhere;
  }
  output {
    display: block;
    margin-bottom: 10px;
    font: 700 38px/1.2 var(--sans);
    letter-spacing: 0.1em;
    text-align: center;
  }
  .limit {
    margin: 12px 0 0;
  }
</style>
