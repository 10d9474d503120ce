<script lang="ts">
  import { onMount } from 'svelte';
  import { api, byId } from '../../api/client';
  import { except } from '../../api/errors';
  import type { Me, Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { announce } from '../notices.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { ago } from '../times';
  import { forgetPlayer } from './me.svelte';
  import PairDialog from './PairDialog.svelte';

  type Device = Schemas['DeviceListing'] & { label: string };

  let { me }: { me: Me } = $props();
  let devices = $state.raw<Device[]>([]);
  let adding = $state(false);
  let leaving = $state.raw<Device>();
  const task = new Task();

  const labelOf = (browser?: string, system?: string) =>
    browser && system
      ? t('device-label', { browser, system })
      : browser || system || t('device-program');

  const factsOf = ({ current, seen_at, created_at, notified }: Device) =>
    [
      current ? t('device-current') : t('device-seen', { when: ago(seen_at) }),
      t('device-added', { when: ago(created_at) }),
      notified && t('device-notified'),
    ]
      .filter(Boolean)
      .join(' · ');

  function load() {
    void task.run(async () => {
      const [listed, { default: bowser }] = await Promise.all([
        api.get('/api/me/devices'),
        import('bowser'),
      ]);
      devices = listed
        .map((device) => {
          const { browser, os } = bowser.parse(device.agent || '-');
          return { ...device, label: labelOf(browser.name, os.name) };
        })
        .toSorted((a, b) => Number(b.current) - Number(a.current));
    });
  }

  async function signOut({ id, current }: Device) {
    await api.delete('/api/me/devices/{id}', byId(id)).catch(except('not_found', 'bad_token'));
    if (!current) return load();
    forgetPlayer();
    announce(t('player-signed-out'));
    go('/');
  }

  onMount(load);
</script>

<h2>{t('device-title')}</h2>
<ul class="bare-list">
  {#each devices as device (device.id)}
    <li>
      <Icon name="device" />
      <div>
        <strong>{device.label}</strong>
        <span class="side-note">{factsOf(device)}</span>
      </div>
      <button class="button small" onclick={() => (leaving = device)}>
        {t('device-sign-out')}
      </button>
    </li>
  {/each}
</ul>
<Problem message={task.error} />
<div class="button-row">
  <button class="button primary" onclick={() => (adding = true)}>
    <Icon name="plus" size={18} />{t('pairing-add')}
  </button>
  <a class="button" href="/pair">{t('pairing-enter')}</a>
</div>

{#if adding}
  <PairDialog
    close={() => {
      adding = false;
      load();
    }}
  />
{:else if leaving}
  {const device = $derived(leaving)}
  <ConfirmDialog
    about={{
      title: t('device-question-title', { device: device.label }),
      help: t(
        devices.length === 1 && !me.recovery_made_at
          ? 'device-question-last'
          : 'device-question-help',
      ),
      confirm: t('device-question-confirm'),
    }}
    act={() => signOut(device)}
    close={() => (leaving = undefined)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 0;
    border-bottom: 1px solid var(--line);
  }
  li div {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .button-row {
    margin-top: 14px;
  }
</style>
