<!-- A strip under the board, for something to read while play goes on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { uiText } from '../../ui/text';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    title: string;
    close: () => void;
    children: Snippet;
  }
  let { icon, title, close, children }: Props = $props();
</script>

<section aria-label={title}>
  <h2><Icon name={icon} />{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" tabindex="0">{@render children()}</div>
  <button class="icon-button" aria-label={uiText.close} onclick={close}>
    <Icon name="close" />
  </button>
</section>

<style>
  section {
    display: grid;
    grid-area: note;
    grid-template: 'title body close' minmax(0, 1fr) / 140px minmax(0, 1fr) auto;
    gap: 0 8px;
    max-height: 92px;
    padding: 0 4px 0 12px;
    border-top: 2px solid var(--night);
    background: var(--card);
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
  }
  button {
    grid-area: close;
    align-self: center;
  }
  @media (max-width: 700px) {
    section {
      grid-template:
        'title close' auto
        'body body' minmax(0, 1fr) / minmax(0, 1fr) auto;
      max-height: min(160px, 25dvh);
    }
    button {
      height: 32px;
    }
    .body {
      padding: 0 8px 4px 0;
    }
  }
</style>
