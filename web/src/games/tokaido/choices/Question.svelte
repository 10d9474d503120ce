<!-- One of Crossroads' questions: an option, a card of a stack, or whether to move again. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { stackFace } from '../cards/crossroads';
  import Hit from '../Hit.svelte';
  import { t } from '../messages';
  import { cardsLeft } from '../supply';
  import { activePawn, isDeciding, kindOf, optionFor } from '../table';
  import { crossroadsOf } from '../text/effects';
  import { coins } from '../text/names';
  import type { Controls } from '../types';
  import { describeAction, prompt } from '../words';
  import Amulets from './Amulets.svelte';
  import AnswerRow from './AnswerRow.svelte';
  import { answersTo } from './answers';
  import Decline from './Decline.svelte';
  import Tray from './Tray.svelte';

  let { controls, verb }: { controls: Controls; verb: 'choose' | 'take' | 'use' } = $props();

  const frame = $derived(controls.frame);
  const { view, board } = $derived(frame);
  const stack = $derived(view.stack);
  const space = $derived(board.spaces[activePawn(frame)?.space ?? board.start]);
  const place = $derived(stack?.kind ?? (verb === 'use' ? 'amulet' : kindOf(space)));
  // Beside a stack, an amulet is no card to buy.
  const answers = $derived(
    answersTo(frame, view, space).filter(({ action }) => !stack || action.startsWith(verb)),
  );
  const title = $derived.by(() => {
    const { amulet_cost, calligraphy_cost } = crossroadsOf(board);
    if (stack?.kind === 'amulet') return t('tray-amulet', { cost: coins(amulet_cost) });
    if (stack?.kind === 'calligraphy')
      return t('tray-calligraphy', { cost: coins(calligraphy_cost) });
    if (stack) return t('tray-legend');
    if (verb === 'use') return t('tray-use');
    if (space.stop === 'inn') return t('tray-gamble');
    if (view.second_option) return t('tray-second');
    return view.amulets_in_use.includes('health') ? t('tray-both') : t('tray-choose');
  });
</script>

{#if isDeciding(frame)}
  <div class={['question', verb, { long: answers.length > 2, crowded: answers.length > 4 }]}>
    <Tray {frame} {title} {place} scene={stack?.kind} priced={verb !== 'use'}>
      <div class="answers">
        {#each answers as answer (answer.action)}
          <AnswerRow
            {answer}
            hints={controls.hints}
            label={describeAction(answer.action, frame)}
            run={frame.actions.includes(answer.action) && (() => controls.act(answer.action))}
          />
        {:else}
          {#if verb === 'use'}<p>{t('no-vitality')}</p>{/if}
        {/each}
      </div>
      {#snippet footer()}
        {#if stack}<Amulets {controls} />{/if}
        {#if optionFor(frame, `${verb} none`)}
          <Decline {controls} action="{verb} none" label={t(`decline-${verb}`)} />
        {/if}
      {/snippet}
    </Tray>
  </div>
{:else if stack}
  {const count = $derived(cardsLeft(frame, stack.kind))}
  <Tray {frame} title={prompt(frame)} {place} scene={stack.kind}>
    <div class="stack">
      {#each stack.cards ?? [] as id, order (id)}
        {const { picture, name, color, effect } = $derived(stackFace(board, stack.kind, id))}
        <span>
          <Card face={{ picture, name, color }} deck={stack.kind} {order} />
          <Hit options={{ label: name, detail: effect }} />
        </span>
      {:else}
        {#each { length: count ?? 0 }, order (order)}
          <span><Card face={null} deck={stack.kind} /></span>
        {/each}
      {/each}
    </div>
  </Tray>
{/if}

<style>
  .question {
    display: contents;
  }
  .answers {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 340px);
    align-content: center;
    gap: 7px;
    min-width: 0;
  }
  p {
    margin: 0;
    padding: 8px 12px;
    border-radius: 9px;
    background: #fffefb;
    font-size: 15px;
  }
  .take {
    --answer-picture: 56px;
  }
  .stack {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    --card-name: 11px;
    --card-margin: 8%;
    --card-back: 78px;
  }
  .stack span {
    position: relative;
    width: 70px;
    min-width: 0;
  }
  @container (width >= 600px) {
    .answers,
    .stack {
      min-height: 124px;
    }
    .long {
      --tray-scene: 200px;
    }
    .long .answers {
      grid-template-columns: repeat(2, minmax(0, 280px));
    }
    .crowded .answers {
      grid-template-columns: repeat(3, minmax(0, 232px));
    }
  }
  @container (width < 600px) {
    .answers {
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
      padding: 0 2px;
    }
    .long {
      --tray-banner: none;
    }
    .crowded {
      --answer-picture: 36px;
      --answer-text: 13px;
    }
    .crowded .answers {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
