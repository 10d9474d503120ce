<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n';
  import { seatColor } from '../../ui/seats';
  import Problem from '../parts/Problem.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import { Task } from '../task.svelte';
  import { ago } from '../times';
  import type { Connection } from './connection.svelte';

  let { connection }: { connection: Connection } = $props();
  const { chat } = $derived(connection);
  let inView = $state(false);
  let visibility = $state<DocumentVisibilityState>();
  /** The first line that came while the player was not reading. */
  let firstNew = $state<number>();
  let caughtUp = false;
  const task = new Task();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const line = chat.draft;
    if (!line.trim()) return;
    void task.run(async () => {
      await chat.say(line);
      if (chat.draft.startsWith(line)) chat.draft = chat.draft.slice(line.length);
    });
  }

  function watchView(form: HTMLElement) {
    const views = new IntersectionObserver((seen) => (inView = seen.at(-1)!.isIntersecting));
    views.observe(form);
    return () => views.disconnect();
  }

  $effect(() => {
    const [first] = chat.unread;
    chat.reading = inView && visibility === 'visible';
    if (chat.reading && first) {
      if (!caughtUp) firstNew = first.number;
      untrack(() => chat.markRead());
    }
    caughtUp = chat.reading && chat.isLoaded;
    return () => (chat.reading = false);
  });
</script>

<svelte:document bind:visibilityState={visibility} />
<Scroller label={t('panel-chat')} count={chat.lines.length}>
  {#each chat.lines as line (line.number)}
    {#if line.number === firstNew}<h3 class="small-heading">{t('chat-fresh')}</h3>{/if}
    {#if line.notice}
      <p class="side-note"><em>{chat.wordsOf(line)}</em> <small>{ago(line.at)}</small></p>
    {:else}
      <p>
        <strong style:color={line.seat === null || line.name ? null : seatColor(line.seat)}>
          <bdi>{chat.nameOn(line)}</bdi>
        </strong>
        <small class="side-note">{ago(line.at)}</small><br />
        <bdi>{line.text}</bdi>
      </p>
    {/if}
  {:else}
    <p class="side-note">{t('chat-empty')}</p>
  {/each}
</Scroller>
<form data-chat-box {onsubmit} {@attach watchView}>
  {#if connection.isMember}
    <div class="button-row">
      <input
        class="field"
        maxlength="500"
        autocomplete="off"
        placeholder={t('chat-message')}
        aria-label={t('chat-message')}
        bind:value={connection.chat.draft}
      />
      <button class="button primary">{t('chat-send')}</button>
    </div>
    <Problem message={task.error} />
  {:else}
    <span class="side-note">{t('chat-players-only')}</span>
  {/if}
</form>

<style>
  p {
    margin: 8px 0;
    line-height: 1.25;
  }
  small {
    font-size: 13px;
  }
  h3 {
    margin: 12px 0 0;
    border-bottom: 1px solid;
    color: var(--accent);
  }
  form {
    padding: 10px 12px;
    border-top: 1px solid var(--line);
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
