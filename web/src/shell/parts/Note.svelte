<!-- A strip under the board, for something to read while play goes on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    title: string;
    close: () => void;
    /** Keeps one height whatever it holds, so that the board above stays still. */
    steady?: boolean;
    tools?: Snippet;
    children: Snippet;
  }
  let { icon, title, close, steady, tools, children }: Props = $props();
</script>

<section aria-label={title} class={{ steady }}>
  <h2><Icon name={icon} /><span>{title}</span></h2>
  {#if tools}<div class="tools">{@render tools()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" tabindex="0">{@render children()}</div>
  <button class="icon-button" aria-label={t('close')} onclick={close}>
    <Icon name="close" />
  </button>
</section>

<style>
  section {
    display: grid;
    grid-area: note;
    grid-template: 'title body tools close' minmax(0, 1fr) / auto minmax(0, 1fr) auto auto;
    gap: 0 8px;
    container-type: inline-size;
    max-height: max(92px, 14dvh);
    padding: 0 4px 0 12px;
    border-top: 2px solid var(--night);
    background: var(--card);
  }
  .steady {
    height: 100dvh;
  }
  .tools {
    display: grid;
    grid-area: tools;
    align-content: center;
    gap: 4px;
    width: 140px;
    line-height: 1.15;
  }
  h2 {
    display: flex;
    grid-area: title;
    align-items: center;
    gap: 8px;
    margin: 0;
    font: 700 18px/1.1 var(--serif);
  }
  .body {
    grid-area: body;
    padding: 3px 0;
    overflow: auto;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    /* A shadow at the foot says that there is more. The first layer covers it at the end. */
    background:
      linear-gradient(var(--card) 0 0) bottom / 100% 12px no-repeat local,
      linear-gradient(transparent, #0003) bottom / 100% 12px no-repeat scroll;
  }
  button {
    grid-area: close;
    align-self: center;
  }
  @container (width > 700px) {
    span {
      width: 104px;
      min-width: min-content;
    }
  }
  @container (700px < width < 1200px) {
    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 700px) {
    section {
      grid-template:
        'title tools close' auto
        'body body body' minmax(0, 1fr) / minmax(0, 1fr) auto auto;
      gap: 0;
      max-height: min(160px, 25dvh);
    }
    .tools {
      display: flex;
      align-items: center;
      width: auto;
      height: 38px;
    }
    .tools :global(button) {
      padding-inline: 8px;
    }
    button {
      height: 32px;
    }
    .body {
      padding: 0 8px 4px 0;
    }
  }
</style>
