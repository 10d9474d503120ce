<!-- An invitation is in the link's fragment, which browsers never send to a server. -->
<script lang="ts">
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import { settings } from '../device';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import { refuseUnseen } from '../parts/fields';
  import Loading from '../parts/Loading.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import Title from '../parts/Title.svelte';
  import LanguageSelect from '../player/LanguageSelect.svelte';
  import { asPlayer, player } from '../player/me.svelte';
  import { go } from '../router.svelte';
  import { Task } from '../task.svelte';

  const task = new Task();
  let invitation = $state(location.hash.slice(1));
  let name = $state(settings.value.name);

  async function look(invitation: string) {
    if (!invitation) throw new Error(t('joining-incomplete'));
    const club = await api.post('/api/clubs/preview', { body: { invitation } });
    if (club.joined) go(`/club/${club.id}`, { replace: true });
    return club;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const join = () => api.post('/api/clubs/join', { body: { invitation, name } });
      go(`/club/${(await asPlayer(join, name)).id}`, { replace: true });
    });
  }
</script>

<svelte:window onhashchange={() => (invitation = location.hash.slice(1))} />

{#await look(invitation)}
  <Loading />
{:then club}
  <Title parts={[club.name]} />
  <Page width={520}>
    <form class="page-card" {onsubmit}>
      <h1>{t('joining-title', { club: club.name })}</h1>
      <p>{t('joining-help', { members: club.members })}</p>
      <label class="labelled">
        {t('founding-own-name')}
        <input class="field" required maxlength="40" bind:value={name} {@attach refuseUnseen} />
      </label>
      <button class="button primary" aria-busy={task.busy}>{t('joining-confirm')}</button>
      <Problem message={task.error} />
      {#if !player.me}
        <p class="side-note">{t('joining-known')} <a href="/pair">{t('pairing-enter')}</a></p>
      {/if}
    </form>
    <footer><LanguageSelect /></footer>
  </Page>
{:catch error}
  <DeadEnd title={t('joining-cannot')} {error} />
{/await}

<style>
  h1 {
    margin: 0;
    font: 700 30px/1.15 var(--serif);
    overflow-wrap: anywhere;
  }
  button {
    width: 100%;
    margin-top: 14px;
  }
  footer {
    margin-top: 16px;
  }
  a {
    color: var(--accent);
  }
</style>
