<!-- Everything that one traveler has gathered, laid out full size. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { medal } from '../art/icons';
  import { paintingOf } from '../art/panoramas';
  import Card from '../cards/Card.svelte';
  import { optionFace } from '../cards/crossroads';
  import { encounterFace, mealFace, souvenirFace, springFace, type Face } from '../cards/faces';
  import Panorama from '../cards/Panorama.svelte';
  import { t } from '../messages';
  import { isOverlooked } from '../secrets';
  import { powerEffect } from '../text/effects';
  import { nameOf, points, sourceLabel } from '../text/names';
  import type { Frame } from '../types';
  import { keepsakesOf } from './keepsakes';
  import Portrait from './Portrait.svelte';

  let { frame, seat, close }: { frame: Frame; seat: number; close: () => void } = $props();

  const name = $derived(frame.seats[seat].name);
  const board = $derived(frame.board);
  const pawn = $derived(frame.view.pawns[seat]);

  interface Held {
    face: Face | null;
    of?: 'coins' | 'points';
    count?: number;
  }
  interface Shelf {
    source: string;
    deck: string;
    groups: Held[][];
    /** Its cards say what they do. */
    wide?: boolean;
  }

  let turned = $state(false);
  const canTurn = $derived(isOverlooked(frame) && !turned && pawn.calligraphy !== null);

  function crossroadsShelves(): Shelf[] {
    const keepsakes = keepsakesOf(frame, seat, turned);
    const stacked = (source: string, deck: string): Shelf => ({
      source,
      deck,
      wide: true,
      groups: [
        keepsakes
          .filter(({ stack }) => stack === deck)
          .map(({ face, points }) => ({
            face: face && { ...face, kind: undefined },
            of: points === undefined ? undefined : 'points',
            count: points,
          })),
      ],
    });
    const alike = (source: string, deck: string, length: number): Shelf => {
      const face = { ...optionFace(board, deck), effect: undefined };
      return { source, deck, groups: [Array.from({ length }, () => ({ face }))] };
    };
    return [
      alike('bathhouses', 'bathhouse', pawn.bathhouses),
      alike('cherry_trees', 'cherry', pawn.cherry_trees),
      stacked('legends', 'legend'),
      stacked('calligraphy', 'calligraphy'),
      stacked('amulets', 'amulet'),
    ];
  }

  const shelves: Shelf[] = $derived([
    {
      source: 'souvenirs',
      deck: 'village',
      groups: pawn.souvenir_sets.map((set) =>
        set.map((id) => ({ face: { ...souvenirFace(board, id), effect: undefined } })),
      ),
    },
    {
      source: 'meals',
      deck: 'inn',
      groups: [
        pawn.meals.map((id) => ({ face: mealFace(id), of: 'coins', count: board.meals[id].cost })),
      ],
    },
    {
      source: 'springs',
      deck: 'spring',
      groups: [
        pawn.springs.map((id) => ({ face: springFace, of: 'points', count: board.springs[id] })),
      ],
    },
    {
      source: 'encounters',
      deck: 'encounter',
      groups: [
        pawn.encounters.map((id) => ({ face: { ...encounterFace(board, id), effect: undefined } })),
      ],
    },
    ...(board.crossroads ? crossroadsShelves() : []),
  ]);
</script>

<Dialog title={t('collection-of', { name })} {close} width={900}>
  <div class="traveler">
    <Portrait {seat} color={frame.seats[seat].color} traveler={pawn.traveler} size={84} />
    <div>
      {#if pawn.traveler}
        <p>
          <b>{nameOf(pawn.traveler)}</b><br />{powerEffect(board, pawn.traveler)}
        </p>
      {/if}
      <p>
        {t('stated', { label: t('tally-temple', { count: pawn.gift }) })}
        {#if pawn.gift}{t('rank-worth', {
            points: points(pawn.temple_points),
            over: frame.over,
          })}{/if}
      </p>
      <p class="figures">
        <Amount of="points" count={pawn.points} />
        <Amount of="coins" count={pawn.coins} />
        {#each pawn.achievements as id (id)}
          <span class="medal"><Art picture={medal(id)} size={28} />{nameOf(id)}</span>
        {/each}
      </p>
    </div>
  </div>
  <div class="panoramas">
    {#each Object.entries(board.panoramas) as [kind, parts] (kind)}
      <figure style:--width={paintingOf(kind).width}>
        <Panorama {kind} {parts} painted={pawn.panoramas[kind]} />
        <figcaption>
          {t('painted', { panorama: nameOf(kind), painted: pawn.panoramas[kind], parts })}
        </figcaption>
      </figure>
    {/each}
  </div>
  <div class="shelves">
    {#each shelves as { source, deck, groups, wide } (source)}
      <section>
        <h3>{sourceLabel(source)}</h3>
        <div class="shelves">
          {#each groups.filter((group) => group.length) as group, index (index)}
            <ul class={{ wide }}>
              {#each group as { face, of, count }, order (order)}
                <li>
                  <Card {face} {deck} {order}>
                    {#if of}<Amount {of} count={count ?? 0} />{/if}
                  </Card>
                </li>
              {/each}
            </ul>
          {:else}
            <p>{t('nothing-yet')}</p>
          {/each}
        </div>
        {#if canTurn && deck === 'calligraphy' && pawn.calligraphy_count}
          <button type="button" class="button small" onclick={() => (turned = true)}>
            {t('peek', { name })}
          </button>
        {/if}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .traveler,
  .figures,
  .medal {
    display: flex;
    align-items: center;
    gap: 4px 16px;
  }
  .figures {
    flex-wrap: wrap;
    font-size: 22px;
  }
  .medal {
    gap: 4px;
    font-size: 15px;
  }
  p {
    margin: 2px 0;
  }
  b,
  h3 {
    font: 700 18px var(--mincho);
  }
  h3 {
    margin: 12px 0 6px;
  }
  .panoramas,
  .shelves,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 28px;
  }
  .panoramas {
    gap: 10px;
    margin-top: 14px;
  }
  figure {
    flex: var(--width) 1 calc(var(--width) * 1px);
    margin: 0;
  }
  figcaption,
  .shelves p {
    margin-top: 3px;
    color: var(--muted);
    font-size: 14px;
  }
  ul {
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
    --card-name: 12px;
    --card-gloss: none;
  }
  li {
    width: 79px;
  }
  .wide {
    --card-name: 14px;
    --card-margin: 24%;
  }
  .wide li:has(:global(.front)) {
    width: 150px;
  }
  button {
    margin-top: 6px;
  }
</style>
