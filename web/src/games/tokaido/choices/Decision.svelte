<!-- Lays out whatever is being decided away from the road. -->
<script lang="ts">
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { offering } from '../art/icons';
  import { paintingOf } from '../art/panoramas';
  import Card from '../cards/Card.svelte';
  import { encounterFace, mealFace, travelerFace } from '../cards/faces';
  import Panorama from '../cards/Panorama.svelte';
  import { t } from '../messages';
  import { activePawn, addressee, isDeciding, optionFor, parse } from '../table';
  import { sentences } from '../text/effects';
  import { nameOf } from '../text/names';
  import type { Controls } from '../types';
  import ActionChoice from './ActionChoice.svelte';
  import Amulets from './Amulets.svelte';
  import Decline from './Decline.svelte';
  import Menu from './Menu.svelte';
  import Question from './Question.svelte';
  import Shop from './Shop.svelte';
  import Terms from './Terms.svelte';
  import Tray from './Tray.svelte';

  let { controls }: { controls: Controls } = $props();

  const frame = $derived(controls.frame);
  const { view, board } = $derived(frame);
  const who = $derived(addressee(frame));
  const pawn = $derived(activePawn(frame));
  const mine = $derived(isDeciding(frame) ? view.decision : null);
</script>

{#if view.tiles.length}
  <div class="travelers">
    <Tray {frame} title={t(mine ? 'tray-traveler' : 'tray-traveler-soon', who)} place="encounter">
      {#each view.tiles as id, order (id)}
        {const face = $derived(travelerFace(board, id))}
        <ActionChoice {controls} action="traveler {id}" note={face.effect}>
          <Card {face} deck="encounter" {order}>
            <Amount of="coins" count={board.travelers[id].coins} />
          </Card>
        </ActionChoice>
      {/each}
    </Tray>
  </div>
{:else if view.decision === 'buy'}
  {#key view.shop.join()}<Shop {controls} />{/key}
{:else if view.decision === 'eat'}
  {#key view.active}<Menu {controls} />{/key}
{:else if view.decision === 'choose' || view.decision === 'take' || view.decision === 'use'}
  {#key `${view.decision} ${view.active}`}<Question {controls} verb={view.decision} />{/key}
{:else if mine === 'move' && optionFor(frame, 'use fortune')}
  <div class="beside-moves"><Amulets {controls} /></div>
{:else if mine === 'donate'}
  <Tray {frame} title={t('tray-donate', who)} place="temple" priced>
    {#each [...view.options, ...view.barred] as { action }, order (action)}
      {const count = $derived(Number(parse(action)[1][0]))}
      <ActionChoice {controls} {action}>
        {#snippet children(option)}
          <Card
            face={{ name: t('give-count', { count }), picture: offering(count), color: '#c8402c' }}
            deck="temple"
            {order}
          >
            {#if option}<Terms {option} />{/if}
          </Card>
        {/snippet}
      </ActionChoice>
    {/each}
  </Tray>
{:else if mine === 'keep'}
  <div class="strangers">
    <Tray {frame} title={t('tray-keep', who)} place="encounter">
      {#each view.drawn_encounters as id, order (order)}
        {const face = $derived(encounterFace(board, id))}
        <ActionChoice
          {controls}
          action="keep {id}"
          note={sentences(face.effect, board.encounters[id].panorama && t('rules-guides'))}
        >
          {#snippet children(option)}
            <Card {face} deck="encounter" {order}>
              {#if option}<Terms {option} />{/if}
            </Card>
          {/snippet}
        </ActionChoice>
      {/each}
    </Tray>
  </div>
{:else if mine === 'paint' && pawn}
  <div class="views">
    <Tray {frame} title={t('tray-paint', who)} place="mountain">
      {#each Object.entries(board.panoramas) as [kind, parts] (kind)}
        {const painted = $derived(pawn.panoramas[kind])}
        <ActionChoice
          {controls}
          action="paint {kind}"
          note={t('painted', { panorama: nameOf(kind), painted, parts })}
          --choice-width="calc({paintingOf(kind).width} * var(--unit) + 14px)"
        >
          {#snippet children(option)}
            <span class="view">
              <Panorama {kind} {parts} {painted} marked={painted + 1} />
              <span>
                {nameOf(kind)}
                {#if option}<Terms {option} />{/if}
              </span>
            </span>
          {/snippet}
        </ActionChoice>
      {/each}
    </Tray>
  </div>
{:else if mine === 'offer' && view.offered_meal}
  {const face = $derived(mealFace(view.offered_meal))}
  <Tray {frame} title={t('tray-offer')} place="inn" priced>
    <ActionChoice {controls} action="accept" note={face.name}>
      {#snippet children(option)}
        <Card {face} deck="inn">
          {#if option}<Terms {option} priced />{/if}
        </Card>
      {/snippet}
    </ActionChoice>
    {#if view.menu?.length}
      <div class="instead">
        {t('or-menu')}
        {#each view.menu as id, order (order)}
          <span>
            <Art picture={mealFace(id).picture} size={22} />
            {nameOf(id)}
            <Amount of="coins" count={board.meals[id].cost} />
          </span>
        {/each}
      </div>
    {/if}
    {#snippet footer()}<Decline {controls} action="refuse" label={t('turn-down')} />{/snippet}
  </Tray>
{/if}

<style>
  .beside-moves {
    margin: 6px;
  }
  .travelers,
  .strangers,
  .views {
    display: contents;
  }
  .travelers {
    --choice-width: min(184px, 43cqw);
  }
  .strangers {
    --choice-width: 146px;
    --card-portrait: 72px;
  }
  .views {
    --unit: clamp(0.62px, 0.07cqw, 0.9px);
    --tray-scene: 150px;
    --tray-banner: none;
  }
  .view {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 6px;
    height: 100%;
    padding: 7px;
    border-radius: 9px;
    background: #fffefb;
    box-shadow: 0 0 0 1px var(--washi-line);
    font: 700 16px var(--mincho);
    text-align: center;
  }
  .instead {
    align-self: center;
    padding: 4px 10px;
    border-radius: 9px;
    background: #fffefb;
    font-size: 15px;
  }
  .instead span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
