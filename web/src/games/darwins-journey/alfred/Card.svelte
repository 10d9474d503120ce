<!-- The card that Alfred drew, with what he could not do struck out. Before a draw, its back. -->
<script lang="ts">
  import { target } from '../../../ui/target';
  import Icon from '../art/Icon.svelte';
  import Mark from '../art/Mark.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import { cardLine, optionCode, rowName } from '../text';
  import type { Alfred, AlfredBoard } from '../types';
  import { OPTION_ICONS } from './icons';

  interface Props {
    alfred: Alfred;
    printed: AlfredBoard;
    /** Only its icons. */
    small?: boolean;
  }
  let { alfred, printed, small = false }: Props = $props();

  const table = useTable();
  const { card } = $derived(alfred);
  const options = $derived(card ? printed.cards[card] : []);
  const struck = $derived(
    alfred.option ?? table.telling.shown.filter(({ kind }) => kind === 'alfred_tried').length,
  );
  const outcome = (index: number) =>
    index < struck ? 'failed' : index === alfred.option ? 'done' : undefined;
</script>

{#key card}
  <div
    class={['card', { small, back: !card, turning: card && table.telling.beat }]}
    {@attach target(() => ({
      label: card ? t('card-drawn', { card }) : t('card-next'),
      detail: options.map((option, index) => cardLine(option, index, outcome(index))),
    }))}
  >
    {#if card}
      <b>{card}</b>
      {#each options as option, index (index)}
        <span class={['option', outcome(index)]}>
          <Icon name={OPTION_ICONS[option.kind]} color={table.color(alfred.seat)} />
          <span class="words">
            {#if !small}{t(`card-brief-${optionCode(option)}`)}{/if}
            {#if option.workers}<i>{option.workers.map(rowName).join('')}</i>{/if}
          </span>
        </span>
      {/each}
    {:else}
      <Mark seat={alfred.seat} board={table.board} size={small ? 30 : 48} color="#e2bf6a" />
    {/if}
  </div>
{/key}

<style>
  .card {
    --icon: 26px;
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: space-evenly;
    width: 108px;
    min-height: 132px;
    padding: 18px 5px 5px;
    border: 1px solid #2a343b;
    border-radius: 7px;
    background: #fdf6e2;
    box-shadow:
      inset 0 0 0 2px #fdf6e2,
      inset 0 0 0 3px #3a4750,
      0 2px 3px #0006;
  }
  .back {
    align-items: center;
    padding: 0;
    background: repeating-linear-gradient(45deg, #3a4750 0 5px, #46555f 0 10px);
  }
  .turning {
    animation: turned 0.5s ease-out;
  }
  @keyframes turned {
    from {
      transform: perspective(300px) rotateY(90deg);
    }
  }
  b {
    position: absolute;
    top: 2px;
    left: 50%;
    width: 30px;
    border-radius: 0 0 8px 8px;
    background: #3a4750;
    color: #fff;
    line-height: 17px;
    text-align: center;
    translate: -50% 0;
  }
  .option {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 2px;
    border-radius: 4px;
  }
  .words {
    display: grid;
    font: 15px/14px var(--fell);
  }
  i {
    font: 800 14px/14px var(--serif);
    letter-spacing: 2px;
  }
  .done {
    background: #ffe08a;
    box-shadow: 0 0 0 1.5px #b87a00;
  }
  .failed > :global(svg) {
    opacity: 0.5;
    filter: grayscale(1);
  }
  .failed::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 0;
    background: #b3261e;
    transform: rotate(-7deg);
    animation: struck 0.35s ease-out;
  }
  @keyframes struck {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
  .small {
    --icon: 19px;
    width: 62px;
    min-height: 82px;
    padding: 4px;
  }
  .small b {
    top: -2px;
    right: -3px;
    left: auto;
    z-index: 1;
    width: 17px;
    border-radius: 50%;
    font-size: 13px;
    translate: none;
  }
  .small .option {
    justify-content: center;
    gap: 0;
    padding: 1px 0;
  }
  .small i {
    font-size: 12px;
    letter-spacing: 0;
  }
</style>
