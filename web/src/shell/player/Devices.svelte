<script lang="ts">
  import { onMount } from 'svelte';
  import { api, byId } from '../../api/client';
  import { except } from '../../api/errors';
  import type { Me, Schemas } from '../../api/types';
  import { announce } from '../notices.svelte';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { text } from '../text';
  import { forgetPlayer } from './me.svelte';
  import PairDialog from './PairDialog.svelte';

  type Device = Schemas['DeviceListing'] & { label: string };

  let { me }: { me: Me } = $props();
  let devices = $state.raw<Device[]>([]);
  let adding = $state(false);
  let leaving = $state.raw<Device>();
  const task = new Task();

  function load() {
    void task.run(async () => {
      const [listed, { default: bowser }] = await Promise.all([
        api.get('/api/me/devices'),
        import('bowser'),
      ]);
      devices = listed
        .map((device) => {
          const { browser, os } = bowser.parse(device.agent || '-');
          return { ...device, label: text.devices.label(browser.name, os.name) };
        })
        .toSorted((a, b) => Number(b.current) - Number(a.current));
    });
  }

  async function signOut({ id, current }: Device) {
    await api.delete('/api/me/devices/{id}', byId(id)).catch(except('not_found', 'bad_token'));
    if (!current) return load();
    forgetPlayer();
    announce(text.player.signedOut);
    go('/');
  }

  onMount(load);
</script>

<h2>{text.devices.title}</h2>
<ul class="bare-list">
  {#each devices as device (device.id)}
    <li>
      <Icon name="device" />
      <div>
        <strong>{device.label}</strong>
        <span class="side-note">{text.devices.facts(device)}</span>
      </div>
      <button class="button small" onclick={() => (leaving = device)}>
        {text.devices.signOut}
      </button>
    </li>
  {/each}
</ul>
<Problem message={task.error} />
<div class="button-row">
  <button class="button primary" onclick={() => (adding = true)}>
    <Icon name="plus" size={18} />{text.pairing.add}
  </button>
  <a class="button" href="/pair">{text.pairing.enter}</a>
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
    about={text.devices.question(device.label, devices.length === 1 && !me.recovery_made_at)}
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
