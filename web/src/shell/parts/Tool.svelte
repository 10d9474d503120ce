<!-- A button in the bar. Its words show where there is room for them. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    expanded?: boolean;
    busy?: boolean;
    /** It keeps the focus, which would otherwise jump to the board. */
    disabled?: boolean;
    /** Marks something new behind it. */
    dot?: boolean;
    /** Left out on a phone, where it is found elsewhere. */
    wide?: boolean;
    wordless?: boolean;
    /** Stands out, and keeps its words on a phone. */
    urgent?: boolean;
  }
  let { icon, label, onclick, expanded, busy, disabled, dot, wide, wordless, urgent }: Props =
    $props();
</script>

<button
  class={{ wide, dot, urgent }}
  aria-label={label}
  aria-expanded={expanded}
  aria-busy={busy}
  title={label}
  aria-disabled={disabled}
  onclick={() => disabled || onclick()}
>
  <Icon name={icon} size={21} />
  {#if !wordless}<span>{label}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    height: 40px;
    padding: 0 10px;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 15px;
    font-weight: 600;
    outline-offset: -2px;
    white-space: nowrap;
  }
  button[aria-expanded='true'] {
    background: #ffffff26;
  }
  @media (hover: hover) {
    button:hover {
      background: #ffffff26;
    }
  }
  button[aria-busy='true'] {
    color: var(--gold);
    cursor: progress;
  }
  button[aria-disabled='true'] {
    background: none;
    opacity: 0.35;
    cursor: default;
  }
  button.urgent,
  button.urgent:hover {
    gap: 2px;
    height: 34px;
    margin: 3px 4px;
    background: var(--gold);
    color: var(--night);
  }
  .dot::after {
    position: absolute;
    top: 5px;
    left: 22px;
    width: 11px;
    height: 11px;
    border: 2px solid var(--night);
    border-radius: 50%;
    background: var(--gold);
    content: '';
  }
  @media (max-width: 1200px) {
    button:not(.urgent) span {
      display: none;
    }
  }
  @media (max-width: 900px) {
    button {
      padding: 0 6.5px;
    }
    .wide {
      display: none;
    }
    /* On two lines, which leaves the turn line its room. */
    .urgent span {
      width: min-content;
      font-size: 14px;
      line-height: 1;
      text-align: left;
      white-space: normal;
    }
  }
</style>
