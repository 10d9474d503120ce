<script lang="ts">
  import { list } from '../../i18n/format';
  import Art from './art/Art.svelte';
  import type { Picture } from './art/brush';
  import { crest, medal } from './art/icons';
  import { die } from './art/pastimes';
  import { amuletFace, calligraphyFace, legendFace, optionFace } from './cards/crossroads';
  import { encounterFace, travelerFace } from './cards/faces';
  import { t } from './messages';
  import { SECOND_OPTIONS } from './supply';
  import {
    achievementTerms,
    CONTESTS,
    figures,
    sentences,
    stopEffect,
    wager,
  } from './text/effects';
  import { coins, nameOf, points, town } from './text/names';
  import { variants } from './text/variants';
  import type { Board, Power } from './types';

  let { board }: { board: Board } = $props();

  interface Entry {
    picture?: Picture;
    name: string;
    effect?: string;
  }

  const PLACES = ['farm', 'spring', 'panorama', 'village', 'temple', 'encounter', 'inn'];

  const noted = (entry: Entry, note?: string) => ({
    ...entry,
    effect: sentences(entry.effect, note),
  });

  const placeValues = $derived({
    scores: figures(board.set_points.slice(0, 4)),
    dishes: board.menu_size,
    points: points(board.meal_points),
  });
  const places = $derived(
    PLACES.map((kind) => ({
      picture: crest(kind === 'panorama' ? 'mountain' : kind, kind === 'panorama'),
      name: nameOf(kind),
      effect: t.find(`rules-place-${kind}`, placeValues) ?? stopEffect(board, kind),
    })),
  );
  const achievements = $derived(
    [...Object.keys(board.panoramas), ...CONTESTS].map((id) => ({
      picture: medal(id),
      name: nameOf(id),
      effect: achievementTerms(board, id),
    })),
  );
  const finePrint = (power: Power) =>
    sentences(power === 'inn_gamble' && wager(board, power), t.find(`rules-power-${power}`));
  const travelers = $derived(
    Object.entries(board.travelers).map(([id, { coins: purse, power }]) => ({
      ...noted(travelerFace(board, id), finePrint(power)),
      name: t('priced', { name: nameOf(id), coins: coins(purse) }),
    })),
  );
</script>

{#snippet bullets(lines: string[])}
  <ul>
    {#each lines as line (line)}<li>{line}</li>{/each}
  </ul>
{/snippet}

{#snippet gallery(entries: Entry[], columns = true)}
  <ul class={['gallery', { columns }]}>
    {#each entries as { picture, name, effect }, at (at)}
      <li>
        {#if picture}<span><Art {picture} size={48} /></span>{/if}
        <p><b>{name}</b> {effect}</p>
      </li>
    {/each}
  </ul>
{/snippet}

<p>{t('rules-aim', { start: town(board.start), end: town(board.end) })}</p>
<h3>{t('rules-turn-title')}</h3>
{@render bullets([t('rules-turn-order'), t('rules-turn-walk'), t('rules-turn-doubles')])}
<h3>{t('rules-places-title')}</h3>
{#if board.initiation_coins === null}<p>{t('rules-powers-first')}</p>{/if}
{@render gallery(places, false)}
<h3>{t('rules-encounters-title')}</h3>
{@render gallery(Object.keys(board.encounters).map((id) => encounterFace(board, id)))}
<p>{t('rules-guides')}</p>
<h3>{t('achievements')}</h3>
{@render gallery(achievements)}
<h3>{t('rules-end-title')}</h3>
{@render bullets([
  t('rules-end-when'),
  t('rules-end-temple', { scores: figures(board.temple_points) }),
  t('rules-end-achievements'),
  t('rules-end-winner'),
])}
{#if board.crossroads}
  {const { legends, amulets, calligraphy, die: faces } = $derived(board.crossroads)}
  {const supply = $derived({
    baths: board.crossroads.bathhouses.copies,
    trees: board.crossroads.cherry_trees.copies,
  })}
  <h3>{variants.crossroads.label}</h3>
  <p>{t('rules-crossroads')}</p>
  {@render gallery(
    Object.entries(SECOND_OPTIONS).map(([stop, option]) => ({
      ...noted(optionFace(board, option), t.find(`rules-option-${option}`, supply)),
      name: t('rules-stop-option', { stop: nameOf(stop), option: nameOf(option) }),
    })),
    false,
  )}
  <p class="die">
    {t('rules-die')}
    <span role="img" aria-label={list(figures(faces))}>
      {#each faces as roll, at (at)}<Art picture={die(roll)} size={30} />{/each}
    </span>
  </p>
  {@render bullets([
    t('rules-stacks'),
    t('rules-secrets'),
    t('rules-both-options'),
    t('rules-paid-once'),
  ])}
  <h4>{t('source-legends')}</h4>
  {@render gallery(
    Object.entries(legends).map(([id, { cost }]) => ({
      ...legendFace(board, id),
      name: t('priced', { name: nameOf(id), coins: coins(cost) }),
    })),
  )}
  <h4>{t('source-amulets')}</h4>
  <p>{t('rules-amulets')}</p>
  {@render gallery(amulets.map((id) => noted(amuletFace(id), t.find(`rules-amulet-${id}`))))}
  <h4>{t('source-calligraphy')}</h4>
  <p>{t('rules-calligraphy')}</p>
  {@render gallery(Object.keys(calligraphy).map((id) => calligraphyFace(board, id)))}
  <h4>{t('rules-origin-title')}</h4>
  {@render bullets([t('rules-origin-figures'), t('rules-origin-own')])}
{/if}
<h3>{t('rules-travelers-title')}</h3>
{#if board.initiation_coins === null}
  <p>{t('rules-travelers')}</p>
  {@render gallery(travelers)}
{:else}
  <p>{t('rules-no-travelers', { coins: coins(board.initiation_coins) })}</p>
{/if}
<h3>{t('rules-two-title')}</h3>
<p>{t('rules-two')}</p>
<h3>{t('rules-variants-title')}</h3>
{@render gallery(Object.values(variants).map(({ label, help }) => ({ name: label, effect: help })))}

<style>
  h3 {
    margin: 22px 0 8px;
    border-bottom: 1px solid var(--washi-line);
    color: #8c2f39;
    font: 700 20px/1.5 var(--mincho);
  }
  h4 {
    margin: 18px 0 8px;
    color: #8c2f39;
    font: 700 18px/1.3 var(--mincho);
  }
  h4 + p {
    margin-top: 0;
  }
  .die,
  .die span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
  }
  .die span {
    gap: 4px;
  }
  ul {
    margin: 0;
    padding-left: 20px;
  }
  .gallery {
    display: grid;
    gap: 10px 18px;
    padding: 0;
  }
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
  }
  .gallery li {
    display: flex;
    align-items: flex-start;
    gap: 12px;
  }
  .gallery span {
    flex: none;
    overflow: hidden;
    border-radius: 7px;
  }
  .gallery p {
    margin: 0;
    font-size: 16px;
    line-height: 1.3;
  }
  b {
    display: block;
  }
</style>
