<!-- One traveler's whole collection at a glance. It opens out as it is given more room. -->
<script lang="ts">
  import { clamp } from '../../../ui/layout';
  import { target } from '../../../ui/target';
  import Art from '../art/Art.svelte';
  import { coveredDish } from '../art/dishes';
  import { colorOf, crest } from '../art/icons';
  import { paintingOf } from '../art/panoramas';
  import { kindColors, kindPictures, mealFace, souvenirFace } from '../cards/faces';
  import Panorama from '../cards/Panorama.svelte';
  import { t } from '../messages';
  import { powerEffect } from '../text/effects';
  import { coins, nameOf } from '../text/names';
  import type { Frame } from '../types';
  import Badge from './Badge.svelte';
  import { describeKeepsake, describeMat, talliesOf } from './describe';
  import { keepsakesOf } from './keepsakes';
  import Token from './Token.svelte';

  interface Props {
    frame: Frame;
    seat: number;
    /** Its height. */
    room: number;
    width: number;
    /** Opens the collection. A mat without this has its badge elsewhere, and only names its owner. */
    open?: () => void;
  }
  let { frame, seat, room, width, open }: Props = $props();

  const KINDS = Object.keys(kindColors) as (keyof typeof kindColors)[];
  /** A row with more places than this leaves out the empty ones. */
  const MOST_PLACES = 12;

  const board = $derived(frame.board);
  const name = $derived(frame.seats[seat].name);
  const pawn = $derived(frame.view.pawns[seat]);
  const power = $derived(pawn.traveler && powerEffect(board, pawn.traveler));
  const sets = $derived(pawn.souvenir_sets.length ? pawn.souvenir_sets : [[]]);
  const kinds = $derived(KINDS.filter((kind) => board.crossroads || kind !== 'legend'));
  const keepsakes = $derived(keepsakesOf(frame, seat));
  const showsGaps = $derived(sets.length * kinds.length + keepsakes.length <= MOST_PLACES);
  const suppers = $derived(board.spaces.filter(({ stop }) => stop === 'inn').length - 1);
  // A low mat has three rows for four: the counts go under the name, the meals by the panoramas.
  const tight = $derived(room < 98 + width / 8.4);
  const portrait = $derived(tight ? 32 : clamp(34, room / 4.2, 64));
  const token = $derived(
    tight
      ? clamp(20, (room - 45) / 2, 36)
      : clamp(20, (room - portrait - width / 8.4 - 16) / 2, 42),
  );
</script>

{#snippet tallies()}
  <span class="tallies">
    {#each talliesOf(frame, seat) as { kind, count, label, detail } (kind)}
      <span class="tally" {@attach target(() => ({ label, detail }))}>
        <Art picture={crest(kind)} size={tight ? 16 : 22} />{count}
      </span>
    {/each}
  </span>
{/snippet}

<section
  aria-label={t('collection-of', { name })}
  class={{ active: frame.toMove === seat, roomy: room > 410, tight }}
  style:--seat={frame.seats[seat].color}
  style:--token="{token}px"
  style:height="{room}px"
>
  <div class="head">
    {#if open}
      <Badge {frame} {seat} size={portrait} {open} under={tight ? tallies : undefined} />
      {#if room > 250 && power}<p>{power}</p>{/if}
    {:else}
      <p
        class="owner"
        {@attach target(() => ({
          label: t('mat-of', { name }),
          detail: describeMat(frame, seat),
          stop: true,
        }))}
      >
        <b>{name}</b>
        {power && `· ${power}`}
      </p>
      {@render tallies()}
    {/if}
  </div>
  <div class="panoramas" data-guide={seat === frame.seat ? 'own-panoramas' : undefined}>
    {#each Object.entries(board.panoramas) as [kind, parts] (kind)}
      {const painted = $derived(pawn.panoramas[kind])}
      <div
        style:--width={paintingOf(kind).width}
        {@attach target(() => ({
          label: t('painted', { panorama: nameOf(kind), painted, parts }),
        }))}
      >
        <Panorama {kind} {parts} {painted} />
      </div>
    {/each}
  </div>
  <div class="row sets">
    {#each sets as set, index (index)}
      <div class="row">
        {#each kinds as kind (kind)}
          {const id = $derived(
            set.find((held) => (board.souvenirs[held]?.kind ?? 'legend') === kind),
          )}
          {#if id}
            {const { picture, color, name, gloss } = $derived(souvenirFace(board, id))}
            <Token
              {picture}
              {color}
              label={name}
              detail={[gloss ?? '', t('in-set', { kind: t(`kind-${kind}`), number: index + 1 })]}
            />
          {:else if showsGaps}
            <Token
              missing
              picture={kindPictures[kind]}
              color={kindColors[kind]}
              label={t('missing-kind', { kind: t(`kind-${kind}`) })}
            />
          {/if}
        {/each}
      </div>
    {/each}
    {#if keepsakes.length}
      <div class="row keepsakes" data-guide={seat === frame.seat ? 'own-keepsakes' : undefined}>
        {#each keepsakes as keepsake, index (index)}
          <Token
            picture={keepsake.face?.picture ?? crest(keepsake.stack)}
            color={colorOf(keepsake.stack)}
            figure={keepsake.points}
            {...describeKeepsake(frame, keepsake)}
          />
        {/each}
      </div>
    {/if}
  </div>
  <div class="row meals">
    {#each pawn.meals as id (id)}
      {const { picture, color, name, gloss } = $derived(mealFace(id))}
      <Token
        {picture}
        {color}
        label={name}
        detail={[gloss ?? '', t('printed-price', { coins: coins(board.meals[id].cost) })]}
      />
    {/each}
    {#each { length: suppers - pawn.meals.length }, index (index)}
      <Token missing picture={coveredDish} color={colorOf('inn')} label={t('no-meal-yet')} />
    {/each}
  </div>
  {#if !tight}{@render tallies()}{/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-areas: 'head head' 'views views' 'sets sets' 'meals tallies';
    grid-template-columns: minmax(0, 1fr) auto;
    place-content: space-evenly;
    align-items: center;
    gap: 2px 8px;
    padding: 2px 9px 3px;
    border-radius: 10px;
    background: #fffefb;
    box-shadow:
      0 0 0 1px var(--washi-line),
      0 2px 5px #2b1d0a14;
    transition: box-shadow 0.2s;
  }
  .tight {
    grid-template-areas: 'head head' 'views meals' 'sets sets';
    grid-template-columns: minmax(0, 1fr) min(38%, var(--token) * 4 + 6px);
  }
  .active {
    box-shadow:
      0 0 0 2px var(--seat),
      0 3px 12px #2b1d0a33;
  }
  .head {
    display: grid;
    grid-area: head;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .head:has(.owner) {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  p {
    margin: 0;
    color: var(--muted);
    font-size: 14px;
    line-height: 1.2;
  }
  .owner {
    align-self: center;
    font-size: 13px;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--seat);
  }
  .panoramas {
    display: flex;
    grid-area: views;
    gap: 5px;
  }
  .panoramas div {
    flex: var(--width) 1 0;
    min-width: 0;
  }
  .tight .panoramas {
    max-width: calc(var(--token) * 8 + 10px);
  }
  .roomy .panoramas {
    flex-wrap: wrap;
  }
  .roomy .panoramas div {
    flex-basis: calc(var(--width) * 0.22%);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 0;
  }
  .sets {
    grid-area: sets;
    gap: 8px;
  }
  .keepsakes {
    margin-left: auto;
  }
  .meals {
    grid-area: meals;
  }
  section > .tallies {
    grid-area: tallies;
  }
  .tallies,
  .tally {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 9px;
    width: fit-content;
  }
  .tally {
    gap: 3px;
    font-weight: 700;
    line-height: 1;
  }
  .tight .tally {
    font-size: 14px;
  }
</style>
