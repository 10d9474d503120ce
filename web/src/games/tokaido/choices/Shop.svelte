<!-- A village: pick any of the cards on show, then buy them together. Everyone can watch. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import type { TargetOptions } from '../../../ui/target';
  import Amount from '../Amount.svelte';
  import Card from '../cards/Card.svelte';
  import { souvenirFace } from '../cards/faces';
  import { t } from '../messages';
  import { addressee, barFor, basketOf, isDeciding, optionFor } from '../table';
  import { coins, points } from '../text/names';
  import type { Controls } from '../types';
  import { prompt } from '../words';
  import Amulets from './Amulets.svelte';
  import Choice from './Choice.svelte';
  import Decline from './Decline.svelte';
  import Terms from './Terms.svelte';
  import Tray from './Tray.svelte';

  let { controls }: { controls: Controls } = $props();

  let picked = $state<number[]>([]);
  const frame = $derived(controls.frame);
  const deciding = $derived(isDeciding(frame));
  const purchase = $derived(`buy ${picked.map((at) => at + 1).join(' ')}`);
  const option = $derived(optionFor(frame, purchase));
  const open = $derived(frame.actions.includes(purchase));
  const basketsWith = (at: number) =>
    frame.view.options
      .map(({ action }) => action)
      .filter((action) => action.startsWith('buy') && basketOf(action).includes(at));
  // Baskets overlap, so a card is marked only for the best one, or for being one by itself.
  const markedBaskets = (at: number) =>
    basketsWith(at).filter((action) =>
      [controls.hints[0]?.action, `buy ${at + 1}`].includes(action),
    );

  function toggle(at: number) {
    picked = picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at].sort();
  }

  function cardTarget(id: string, at: number): TargetOptions {
    const face = souvenirFace(frame.board, id);
    const alone = optionFor(frame, `buy ${at + 1}`);
    return {
      label: t('glossed', { name: face.name, gloss: face.kind ?? '' }),
      detail: alone
        ? t('terms-alone', { cost: coins(alone.cost), points: points(alone.points) })
        : coins(frame.board.souvenirs[id].cost),
      pick: `souvenir ${at + 1}`,
      run: frame.actions.length > 0 && (() => toggle(at)),
      barred: deciding && !basketsWith(at).length ? t('bar-too_dear', addressee(frame)) : null,
      selected: picked.includes(at),
      silent: deciding,
    };
  }
</script>

<Tray {frame} title={deciding ? t('tray-buy') : prompt(frame)} place="village" priced>
  {#each frame.view.shop as id, at (at)}
    {const options = $derived(cardTarget(id, at))}
    {const alone = $derived(optionFor(frame, `buy ${at + 1}`))}
    <Choice {options} stamp={options.barred ? t('stamp-too_dear') : undefined}>
      <Card face={souvenirFace(frame.board, id)} deck="village" order={at}>
        <Amount of="coins" count={frame.board.souvenirs[id].cost} />
        {#if alone && !picked.length}<Amount of="points" count={alone.points} sign="+" />{/if}
      </Card>
      <HintBadge hints={controls.hints} action={markedBaskets(at)} />
    </Choice>
  {:else}
    <p>{t('sold-out')}</p>
  {/each}
  {#snippet footer()}
    {#if deciding}
      <Amulets {controls} />
      <Decline {controls} action="buy none" label={t('buy-nothing')} />
      {#if frame.view.shop.length}
        <button
          type="button"
          class="button buy"
          disabled={!open}
          data-action={open ? purchase : undefined}
          onclick={() => controls.act(purchase)}
        >
          {barFor(frame, purchase)
            ? t('stamp-too_dear')
            : t('buy-picked', { count: picked.length })}
          {#if option}<Terms {option} priced />{/if}
          <HintBadge hints={controls.hints} action={purchase} />
        </button>
      {/if}
    {/if}
  {/snippet}
</Tray>

<style>
  p {
    align-self: center;
    margin: 40px 0;
    padding: 4px 10px;
    background: #fffefb;
  }
  .buy {
    position: relative;
    min-width: 180px;
    border-color: #2f6049;
    background: #2f6049;
    color: #fff;
  }
  .buy:disabled {
    border: 1px dashed #b9ac90;
    background: none;
    color: var(--muted);
    opacity: 1;
  }
</style>
