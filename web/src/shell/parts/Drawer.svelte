<!-- A side panel with a few sections. The board stays in play beside it. -->
<script lang="ts" generics="Section extends string">
  import type { Snippet } from 'svelte';
  import { openDialogs } from '../../ui/dialogs.svelte';
  import { t } from '../../i18n';
  import Icon from './Icon.svelte';

  interface Props {
    labels: Record<Section, string>;
    open: Section | null;
    marked?: Section | null;
    children: Snippet;
  }
  let { labels, open = $bindable(), marked, children }: Props = $props();

  function takeFocus(drawer: HTMLElement) {
    const opener = document.activeElement as HTMLElement | null;
    drawer.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !openDialogs.size) open = null;
  }
</script>

<svelte:window {onkeydown} />

{#if open}
  <section {@attach takeFocus} aria-label={labels[open]}>
    <div class="sections">
      {#each Object.keys(labels) as Section[] as section (section)}
        <button
          class={['section', { marked: section === marked }]}
          aria-pressed={section === open}
          onclick={() => (open = section)}
        >
          {labels[section]}
        </button>
      {/each}
      <button class="icon-button" aria-label={t('close')} onclick={() => (open = null)}>
        <Icon name="close" />
      </button>
    </div>
    {@render children()}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: drawer;
    width: min(340px, 45vw);
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--card);
  }
  .sections {
    display: flex;
    align-items: center;
    padding: 0 6px;
    border-bottom: 1px solid var(--line);
  }
  .section {
    height: 46px;
    padding: 3px 14px 0;
    border: 0;
    border-bottom: 3px solid transparent;
    background: none;
    color: var(--muted);
    font-weight: 600;
    outline-offset: -3px;
  }
  .section[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
  .marked::after {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-left: 5px;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }
  .icon-button {
    margin-left: auto;
  }
  @media (orientation: portrait) and (max-width: 900px) {
    section {
      width: auto;
      height: 45dvh;
      border-top: 2px solid var(--night);
      border-left: 0;
    }
  }
</style>
