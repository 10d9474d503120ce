<!-- The page's one tooltip. The shell mounts it; boards only attach `target`. -->
<script lang="ts">
  import { t } from '../i18n';
  import { tooltip } from './tooltip.svelte';

  const GAP = 10;
  let box = $state<HTMLElement>();
  const content = $derived(tooltip.content);

  function place() {
    if (!box || !content) return;
    const anchor = content.anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = box;
    const middle = anchor.left + anchor.width / 2 - width / 2;
    const above = anchor.top - height - GAP;
    const below = Math.min(anchor.bottom + GAP, innerHeight - height - GAP);
    box.style.left = `${Math.max(GAP, Math.min(middle, innerWidth - width - GAP))}px`;
    box.style.top = `${above > 52 ? above : below}px`;
  }

  function onclick({ target, x, y }: MouseEvent) {
    if (!content) return;
    const overAnchor = document.elementsFromPoint(x, y).includes(content.anchor);
    const meant = overAnchor || target instanceof HTMLButtonElement;
    ((meant && content.confirm) || content.dismiss)();
  }

  $effect(() => {
    // As a popover it also shows above a dialog.
    box?.showPopover?.();
    place();
  });
</script>

<svelte:window onscrollcapture={place} />

{#if content}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (only a finger gets here) -->
  <div
    bind:this={box}
    class={{ touched: content.touched }}
    popover="manual"
    role="tooltip"
    {onclick}
  >
    <strong>{content.title}</strong>
    {#each content.lines as line, index (index)}<p>{line}</p>{/each}
    {#if content.barred}<p class="barred">{content.barred}</p>{/if}
    {#if content.confirm}<button tabindex="-1">{t('tap-again')}</button>{/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: auto;
    z-index: 100;
    width: max-content;
    max-width: min(300px, 100vw - 20px);
    margin: 0;
    padding: 8px 12px;
    border: 0;
    border-radius: 8px;
    background: var(--night);
    color: #fff;
    font: 15px/1.3 var(--sans);
    box-shadow: var(--shadow);
    pointer-events: none;
    /* A pointer that is only passing over shows nothing. */
    animation: wait 0s 0.12s backwards;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
  p {
    margin: 2px 0 0;
    color: #e4ebee;
  }
  .barred {
    color: #ffb9a6;
    font-weight: 600;
  }
  .touched {
    pointer-events: auto;
  }
  button {
    width: 100%;
    min-height: 36px;
    margin-top: 6px;
    border: 0;
    border-radius: 8px;
    background: var(--gold);
    color: var(--night);
    font-weight: 700;
  }
</style>
