<!-- On a phone: looks up or down the road. -->
<script lang="ts">
  import { t } from '../messages';

  interface Props {
    count: number;
    backwards: boolean;
    current: number;
    shown: number;
  }
  let { count, backwards, current, shown = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={t('legs')}>
  {#each { length: count }, index (index)}
    {const leg = $derived(backwards ? count - 1 - index : index)}
    <button
      type="button"
      aria-pressed={leg === shown}
      aria-current={leg === current && 'step'}
      onclick={() => (shown = leg)}
    >
      {t('leg', { number: index + 1 })}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 0 8px;
    overflow-x: auto;
  }
  button {
    flex: 1 0 56px;
    height: 34px;
    padding: 0;
    border: 0;
    border-bottom: 1px solid var(--washi-line);
    background: none;
    color: var(--muted);
    font: 700 13px var(--mincho);
    outline-offset: -3px;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 -2px #8c2f39;
    color: #8c2f39;
  }
  [aria-current='step']::before {
    content: '';
    display: inline-block;
    margin-right: 5px;
    border: solid transparent;
    border-width: 5px 0 5px 7px;
    border-left-color: currentColor;
  }
</style>
