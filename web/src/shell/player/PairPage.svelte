<!-- Makes this device a player's, by a pairing code or a recovery link. It always asks first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, slowly } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { settings } from '../device';
  import { playerName } from '../names';
  import { announce } from '../notices.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import Title from '../parts/Title.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { forgetPlayer, player, refreshPlayer } from './me.svelte';

  let typed = $state('');
  let offer = $state.raw<Schemas['Named'] & { code: string; holdsGames: boolean }>();
  // Neither choice can be taken back, and a stranger's link must not collect games by default.
  let previous = $state<'merge' | 'sign_out'>();
  const task = new Task();

  function look(entered: string) {
    // A whole link may have been pasted.
    const code = entered.slice(entered.lastIndexOf('#') + 1).trim();
    void task.run(async () => {
      const [owner, me] = await Promise.all([
        api.post('/api/devices/preview', { body: { code } }),
        refreshPlayer(),
      ]);
      if (owner.id === me?.id) return arrive(playerName(owner.name));
      const holdsGames =
        me !== null &&
        (me.crews.length + me.clubs.length > 0 ||
          (await api.get('/api/me/tables', { params: { query: { limit: 1 } } })).length > 0);
      offer = { ...owner, name: playerName(owner.name), code, holdsGames };
    });
  }

  function accept({ code, name }: NonNullable<typeof offer>) {
    void task.run(async () => {
      const { notify } = settings.value;
      await api.post('/api/devices', {
        body: { code, previous: previous ?? 'sign_out' },
        ...slowly,
      });
      forgetPlayer();
      settings.update((value) => (value.notify = notify));
      if (!(await refreshPlayer())) throw new Error(t('error-no-cookies'));
      arrive(name);
    });
  }

  function arrive(name: string) {
    announce(t('pairing-done', { name }));
    go('/');
  }

  /** A link's code is in its fragment, which browsers never send to a server. */
  function readAddress() {
    const code = location.hash.slice(1);
    history.replaceState(null, '', location.pathname);
    if (code) look((typed = code));
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    look(typed);
  }

  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />
<Title parts={[t('pairing-title')]} />
<Page width={520}>
  <section class="page-card">
    {#if offer}
      {const chosen = $derived(offer)}
      <h1>{t('pairing-confirm-title', { name: offer.name })}</h1>
      <p>{t('pairing-confirm-help', { name: offer.name })}</p>
      {#if offer.holdsGames && player.me}
        <fieldset disabled={task.busy}>
          <legend>{t('pairing-has-games', { name: playerName(player.me.name) })}</legend>
          {#each ['merge', 'sign_out'] as const as value (value)}
            <label class="check-row">
              <input type="radio" {value} bind:group={previous} />
              <span>
                {t(`pairing-previous-${value}`)}
                <small class="side-note">{t(`pairing-previous-help-${value}`)}</small>
              </span>
            </label>
          {/each}
        </fieldset>
      {/if}
      <div class="button-row">
        <button
          class="button primary"
          disabled={task.busy || (offer.holdsGames && !previous)}
          onclick={() => accept(chosen)}
        >
          {t('pairing-confirm', { name: offer.name })}
        </button>
        <a class="button" href="/">{t('cancel')}</a>
      </div>
    {:else}
      <h1>{t('pairing-title')}</h1>
      <p>{t('pairing-enter-help')}</p>
      <form class="button-row" {onsubmit}>
        <input
          class="field"
          required
          maxlength="200"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          placeholder={t('pairing-code')}
          aria-label={t('pairing-code')}
          bind:value={typed}
        />
        <button class="button primary">{t('pairing-next')}</button>
      </form>
    {/if}
    <Problem message={task.error} />
    {#if !offer}<p class="side-note">{t('pairing-locked-out')}</p>{/if}
  </section>
</Page>

<style>
  h1 {
    margin: 0;
    font: 700 30px/1.15 var(--serif);
    overflow-wrap: anywhere;
  }
  p {
    margin: 10px 0;
    overflow-wrap: anywhere;
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .button-row {
    margin-top: 14px;
  }
  .field {
    flex: 1;
    width: 0;
  }
</style>
