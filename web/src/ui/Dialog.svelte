<!-- A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { openDialogs } from './dialogs.svelte';
  import { holdPresses, justPressed } from './press';
  import { t } from '../i18n';

  interface Props {
    title: string;
    close: () => void;
    width?: number;
    children: Snippet;
    footer?: Snippet;
  }
  let { title, close, width = 520, children, footer }: Props = $props();
  const id = $props.id();

  function closeFromBackdrop({ target, currentTarget }: PointerEvent) {
    if (target === currentTarget) close();
  }

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true });
    if (!justPressed()) holdPresses();
    untrack(() => openDialogs.add(dialog));
    return () => {
      openDialogs.delete(dialog);
      opener?.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  {@attach modal}
  aria-labelledby={id}
  style:width="{width}px"
  onclose={close}
  onpointerdown={closeFromBackdrop}
>
  <header>
    <h2 {id} tabindex="-1">{title}</h2>
    <button type="button" aria-label={t('close')} onclick={close}>
      <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
        <path d="M6 6l12 12M18 6L6 18" stroke="currentColor" stroke-width="2" />
      </svg>
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" tabindex="0">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 0;
    border-radius: 16px;
    background: var(--card);
    color: var(--ink);
    font: 17px/1.4 var(--sans);
    box-shadow: 0 24px 70px #0007;
    animation: rise 0.18s ease-out;
  }
  dialog::backdrop {
    background: #14222bb0;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 14px 12px 6px 20px;
  }
  h2 {
    min-width: 0;
    margin: 0;
    font: 700 26px/1.15 var(--serif);
    outline: none;
    overflow-wrap: anywhere;
  }
  header button {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  header button:hover {
    background: var(--paper);
  }
  .body {
    padding: 6px 20px 20px;
    overflow: auto;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
  @media (max-width: 600px) {
    footer > :global(*) {
      flex: auto;
    }
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
