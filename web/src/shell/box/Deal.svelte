<!-- A random set-up to lay out. A player's secret part stays covered until they ask for it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import { unnamedSeat } from '../names';
  import ConfirmDialog from '../parts/ConfirmDialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import { Task } from '../task.svelte';
  import { setupOf } from './pad';
  import type { AtBox } from './props';

  let { listing, game, pad, names, change }: AtBox = $props();
  const task = new Task();
  let uncovered = $state<number | null>(null);
  let asking = $state(false);

  async function deal() {
    const body = setupOf(listing, pad);
    const dealt = await api.post('/api/box/deal', { body });
    uncovered = null;
    change((pad) => (pad.deal = { ...dealt, setup: body }));
  }

  onMount(() => void (pad.deal || task.run(deal)));
</script>

{#if pad.deal}
  {const { board, dealt, setup } = $derived(pad.deal)}
  {const dealtTo = $derived(
    Array.from({ length: setup.players }, (_, seat) => names[seat] ?? unnamedSeat(seat)),
  )}
  {#if JSON.stringify(setup) !== JSON.stringify(setupOf(listing, pad))}
    <p role="status">
      {t('box-dealt-before')}
      <button class="button small" onclick={() => (asking = true)}>{t('box-deal-again')}</button>
    </p>
  {/if}
  {#each dealt as part, index (index)}
    {const { title, help, lines } = $derived(game.box.dealt(part, board, dealtTo))}
    <section class="page-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {#if part.secret}
          <button
            class="button small"
            onclick={() => (uncovered = uncovered === index ? null : index)}
          >
            <Icon name="eye" size={18} />
            {uncovered === index ? t('box-hide') : t('box-show', { name: dealtTo[part.seat ?? 0] })}
          </button>
        {/if}
      </header>
      {#if part.secret && uncovered !== index}
        <p class="side-note">{t('box-secret')}</p>
      {:else}
        {#if help}<p class="side-note">{help}</p>{/if}
        <ul class="bare-list">
          {#each lines as { label, text, note }, line (line)}
            <li>
              {#if label}<span class="side-note label">{label}</span>{/if}
              <span>
                <bdi>{text}</bdi>{#if note}<small class="side-note">{note}</small>{/if}
              </span>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
  {/each}
  {#if game.box.dealNote}<p class="side-note">{game.box.dealNote}</p>{/if}
{/if}
<Problem message={task.error} />
<div class="button-row">
  <button class="button primary" onclick={() => change((pad) => (pad.step = 'pad'))}>
    {t('box-to-pad')}
  </button>
  <button
    class="button"
    aria-busy={task.busy}
    onclick={() => (pad.deal ? (asking = true) : task.run(deal))}
  >
    <Icon name="again" />{pad.deal ? t('box-deal-again') : t('box-deal')}
  </button>
</div>
{#if asking}<ConfirmDialog
    about={{
      title: t('box-dealing-title'),
      help: t('box-dealing-help'),
      confirm: t('box-dealing-confirm'),
    }}
    act={deal}
    close={() => (asking = false)}
  />{/if}

<style>
  section {
    margin-top: 10px;
    padding: 12px 16px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  header .button {
    flex: none;
    max-width: 50%;
  }
  h2 {
    margin: 0;
    font: 700 21px/1.2 var(--serif);
  }
  section p {
    margin: 0;
  }
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    margin-top: 4px;
  }
  li > :last-child {
    grid-column: 2;
    overflow-wrap: anywhere;
  }
  .label {
    padding-right: 12px;
  }
  bdi {
    font-weight: 600;
  }
  small {
    display: block;
    line-height: 1.25;
  }
  .button-row {
    margin-top: 16px;
  }
  .button-row .button {
    flex: auto;
  }
</style>
