<!-- The turn in one strip: what is left to resolve, what can be claimed, and how to stop. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../messages';
  import Pawn from '../player/Pawn.svelte';
  import Stacks from '../player/Stacks.svelte';
  import {
    crewName,
    effectsHelp,
    effectsText,
    obstacleText,
    prompt,
    secondPick,
    sourceName,
    taskText,
  } from '../text';
  import type { Verb } from '../types';
  import { family, isClaim } from './keys';
  import Leave from './Leave.svelte';
  import Round from './Round.svelte';
  import RoundGoal from './RoundGoal.svelte';
  import { useTable } from './table.svelte';
  import Thing from './Thing.svelte';

  interface Props {
    /** If it is not, the pieces to choose from are shown here. */
    boardInSight: boolean;
    reopen: (() => void) | null;
  }
  let { boardInSight, reopen }: Props = $props();

  const MOST_STEPS = 5;
  const table = useTable();
  const { view, board, choices, home, held } = $derived(table);
  const narrow = $derived(table.sight.drawer);
  const mine = $derived(choices.length > 0);
  const uses = $derived(choices.filter(({ option }) => option.verb === 'use'));
  const claims = $derived(
    new Map(
      choices
        .filter(({ option }) => isClaim(option))
        .map(({ keys, option }) => [keys[0], option.target]),
    ),
  );
  const leave = $derived(
    choices.find(({ option }) => option.verb === 'skip' || option.verb === 'done'),
  );
  // What is offered as a button is not listed a second time.
  const chain = $derived(
    view.pending.filter(
      ({ group, active }) =>
        !uses.length || (view.decision?.kind === 'either' ? !active : group > 0),
    ),
  );
  const offers = (verb: Verb) => choices.some(({ option }) => option.verb === verb);
  const inHand = $derived.by(() => {
    if (boardInSight) return [];
    if (offers('place')) return home.workers.filter(({ in_play, spot }) => in_play && !spot);
    return offers('seal') ? home.workers.filter(({ capacity }) => capacity > 1) : [];
  });
  const stamping = $derived(!boardInSight && offers('stamp'));
  const terse = $derived(claims.size > (narrow || view.pending.length ? 1 : 2));
  const busy = $derived(view.pending.length + claims.size + (inHand.length || stamping ? 1 : 0));
  const line = $derived(
    mine && view.decision
      ? ((held && secondPick(family(held))) ?? capital(taskText(view.decision, view)))
      : prompt(table.frame),
  );
</script>

<section class={{ mine, narrow }} aria-label={t('this-turn')} data-guide="tray" data-at="tray">
  {#if !narrow}<Round />{/if}
  {#if narrow ? !view.pending.length && !inHand.length : busy < 2}<p>{line}</p>{/if}

  {#each uses as { option, keys } (option.action)}
    <Thing {keys} tag="beside" label="" detail={effectsHelp(option.effects)}>
      <span class="offer">
        <Effects effects={option.effects} />{capital(effectsText(option.effects))}
      </span>
    </Thing>
  {/each}
  {#each chain.slice(0, MOST_STEPS) as { effect, source, active }, index (index)}
    {#if index || uses.length}<i aria-hidden="true">›</i>{/if}
    <span
      class={['step', { active }]}
      {@attach target(() => ({
        label: t(active ? 'step-now' : 'step-to-come', { effect: effectsText([effect]) }),
        detail: [
          obstacleText(effect) ?? '',
          t('step-source', { source: sourceName(source) }),
          ...effectsHelp([effect]),
        ],
      }))}
    >
      {#if active}<em>{t('now')}</em>{/if}
      <Effects
        effects={[effect]}
      />{#if active || chain.length + uses.length + claims.size < (narrow ? 2 : 4)}{capital(
          effectsText([effect]),
        )}{/if}
    </span>
  {/each}

  {#if chain.length > MOST_STEPS}<span class="step">
      {t('more-steps', { count: chain.length - MOST_STEPS })}
    </span>{/if}

  {#if inHand.length}
    <div class="hand" data-guide="workers">
      {#each inHand as worker (worker.number)}<Pawn {worker} seat={home.seat} own badged />{/each}
    </div>
  {:else if stamping}
    <div class="hand"><Stacks player={home} own /></div>
  {/if}

  {#if !narrow || leave}<span class="spring"></span>{/if}
  {#if !narrow && !busy}<RoundGoal />{/if}
  {#if claims.size}<div class="claims">
      {#if terse}<em>{t('claims')}</em>{/if}
      {#each claims as [key, { objective, crew = '' }] (key)}
        {const metal = $derived(objective && board.objectives[objective].metal)}
        {const name = $derived(metal ? t('objective-tile', { metal }) : crewName(crew))}
        {const label = $derived(
          metal ? t('claim-objective', { metal }) : t('claim-crew', { crew: name }),
        )}

        <Thing keys={key} {label} at="prompt" tag="beside">
          <span class="offer claim">
            <Icon name="star" size={18} />{terse ? name : label}
          </span>
        </Thing>
      {/each}
    </div>{/if}
  {#if table.sight.rival !== null && !table.sight.tabs.length}<button
      type="button"
      class="dj-button"
      onclick={() => table.sight.open('board')}
    >
      {t(table.frame.seat === null ? 'back' : 'own-board')}
    </button>{/if}
  {#if view.alfred?.card && !busy && !narrow && !table.picked}
    <button type="button" class="dj-button" onclick={() => (table.recapOpen = true)}>
      {t('last-turn')}
    </button>
  {/if}
  {#if table.picked && !(narrow && ['worker', 'seal', 'stack'].includes(family(table.picked)))}
    <button type="button" class="dj-button" onclick={() => table.pick(null)}>{t('back')}</button>
  {:else if leave}
    <Leave option={leave.option} />
  {:else if reopen && !busy && !narrow}
    <button type="button" class="dj-button" onclick={reopen}>{t('last-rewards')}</button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    grid-area: tray;
    align-items: center;
    justify-content: end;
    gap: 5px 8px;
    min-height: 42px;
    margin: 3px;
    padding: 3px 5px 3px 4px;
    border-radius: 5px;
    background: url('../art/paper.svg') #dfcfa6;
    box-shadow: var(--lift);
  }
  .mine {
    background: url('../art/paper.svg') #fff6dc;
  }
  p {
    flex: 100 1 150px;
    margin: 0;
    font: italic 17px/1 var(--fell);
  }
  i {
    margin: 0 -3px;
    font: 700 22px/1 var(--serif);
  }
  .spring {
    flex: 1;
    margin-left: -8px;
  }
  .step,
  .offer {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 32px;
    font-size: 15px;
    line-height: 1;
  }
  /* A long label takes a second line before the strip takes a second row. */
  .step,
  section > :global(.thing) {
    flex: 1000 1 170px;
    max-width: max-content;
  }
  /* Only what can be pressed has a border. */
  .step {
    flex-basis: 280px;
    color: var(--faint);
  }
  .active {
    color: var(--ink);
    font-weight: 700;
  }
  em {
    color: var(--wax);
    font: italic 17px/1 var(--fell);
  }
  .offer {
    padding: 0 8px 0 5px;
    border: 1px solid var(--ink);
    border-radius: 6px;
    background: #fffdf6;
    font-weight: 700;
  }
  .claim {
    justify-content: center;
    background: #245a2a;
    color: #fff;
  }
  .claims {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 5px 8px;
  }
  .claims > :global(div) {
    flex: 1 1 auto;
  }
  .hand {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 8px;
    padding: 1px 2px;
  }
  .hand:has(:global(.price)) {
    flex-wrap: wrap;
  }
  .narrow {
    min-height: 52px;
  }
  .narrow .hand {
    flex-basis: 100%;
    order: 2;
  }
  .narrow .active {
    flex-basis: 130px;
  }
  .narrow .claims {
    flex: 1 1 auto;
    order: 1;
  }
</style>
