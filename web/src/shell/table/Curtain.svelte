<!-- Stands between players who share a device. The board behind it is a spectator's. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { holdPresses } from '../../ui/press';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { seatColor } from '../../ui/seats';
  import Icon from '../parts/Icon.svelte';

  let { seat, name, lift }: { seat: number; name: string; lift: () => void } = $props();

  function fall(button: HTMLElement) {
    button.focus();
    holdPresses();
  }
</script>

<div class="curtain" style:--seat={seatColor(seat)}>
  <span><SeatMark {seat} size={48} color="#fff" /></span>
  <h2>{t('curtain-title', { name })}</h2>
  <p>{t('curtain-help')}</p>
  {#key seat}
    <button class="button" data-curtain onclick={lift} {@attach fall}>
      <Icon name="eye" />{t('curtain-lift', { name })}
    </button>
  {/key}
</div>

<style>
  .curtain {
    z-index: 1;
    display: grid;
    grid-area: board;
    place-content: center;
    justify-items: center;
    padding: 24px;
    overflow: auto;
    background: radial-gradient(#1d2f3af5 25%, #1d2f3ac0);
    color: #fff;
    text-align: center;
    overflow-wrap: anywhere;
    --focus: var(--gold);
  }
  span {
    display: grid;
    place-items: center;
    width: 96px;
    height: 96px;
    border: 3px solid #fff;
    border-radius: 50%;
    background: var(--seat);
  }
  h2 {
    margin: 20px 0 0;
    font: 700 34px/1.15 var(--serif);
  }
  p {
    margin: 6px 0 24px;
  }
  button {
    min-height: 52px;
    padding: 0 24px;
    font-size: 19px;
  }
</style>
