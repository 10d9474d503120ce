<script lang="ts">
  import Art from './art/Art.svelte';
  import type { Picture } from './art/brush';
  import { crest, medal } from './art/icons';
  import { die } from './art/pastimes';
  import { amuletFace, calligraphyFace, legendFace, optionFace } from './cards/crossroads';
  import { encounterFace, travelerFace } from './cards/faces';
  import { SECOND_OPTIONS } from './supply';
  import { text } from './text';
  import { crossroadsRules as more } from './text/crossroads-rules';
  import type { Board } from './types';

  let { board }: { board: Board } = $props();

  interface Entry {
    picture?: Picture;
    name: string;
    effect?: string;
  }

  const { rules } = text;
  const PLACES = ['farm', 'spring', 'panorama', 'village', 'temple', 'encounter', 'inn'];

  const noted = (entry: Entry, note = '') => ({ ...entry, effect: `${entry.effect} ${note}` });

  const places = $derived(
    PLACES.map((kind) => ({
      picture: crest(kind === 'panorama' ? 'mountain' : kind, kind === 'panorama'),
      name: text.nameOf(kind),
      effect: rules.places(board)[kind] ?? text.stopEffect(board, kind),
    })),
  );
  const achievements = $derived(
    [...Object.keys(board.panoramas), ...Object.keys(text.contests)].map((id) => ({
      picture: medal(id),
      name: text.nameOf(id),
      effect: text.achievementTerms(board, id),
    })),
  );
  const finePrint = $derived({
    ...rules.finePrint,
    ...(board.crossroads && more.powerNotes(board)),
  });
  const travelers = $derived(
    Object.entries(board.travelers).map(([id, { coins, power }]) => ({
      ...noted(travelerFace(board, id), finePrint[power]),
      name: `${text.nameOf(id)}, ${text.coins(coins)}`,
    })),
  );
</script>

{#snippet sentences(lines: string[])}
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

<p>{rules.aim(board)}</p>
<h3>{rules.turnTitle}</h3>
{@render sentences(rules.turn)}
<h3>{rules.placesTitle}</h3>
{#if board.initiation_coins === null}<p>{rules.powersNote}</p>{/if}
{@render gallery(places, false)}
<h3>{rules.encountersTitle}</h3>
{@render gallery(Object.keys(board.encounters).map((id) => encounterFace(board, id)))}
<p>{rules.guideNote}</p>
<h3>{text.achievements}</h3>
{@render gallery(achievements)}
<h3>{rules.endTitle}</h3>
{@render sentences(rules.end(board))}
{#if board.crossroads}
  {const { legends, amulets, calligraphy, die: faces } = $derived(board.crossroads)}
  <h3>{more.title}</h3>
  <p>{more.intro}</p>
  {@render gallery(
    Object.entries(SECOND_OPTIONS).map(([stop, option]) => ({
      ...noted(optionFace(board, option), more.optionNotes(board)[option]),
      name: more.optionName(text.nameOf(stop), text.nameOf(option)),
    })),
    false,
  )}
  <p class="die">
    {more.die}
    <span role="img" aria-label={more.faces(faces)}>
      {#each faces as roll, at (at)}<Art picture={die(roll)} size={30} />{/each}
    </span>
  </p>
  {@render sentences(more.notes)}
  <h4>{more.legendsTitle}</h4>
  {@render gallery(
    Object.entries(legends).map(([id, { cost }]) => ({
      ...legendFace(board, id),
      name: more.priced(text.nameOf(id), cost),
    })),
  )}
  <h4>{more.amuletsTitle}</h4>
  <p>{more.amulets}</p>
  {@render gallery(amulets.map((id) => noted(amuletFace(id), more.amuletNotes[id])))}
  <h4>{more.calligraphyTitle}</h4>
  <p>{more.calligraphy}</p>
  {@render gallery(Object.keys(calligraphy).map((id) => calligraphyFace(board, id)))}
  <h4>{more.originTitle}</h4>
  {@render sentences(more.origin)}
{/if}
<h3>{rules.travelersTitle}</h3>
{#if board.initiation_coins === null}
  <p>{rules.travelers}</p>
  {@render gallery(travelers)}
{:else}
  <p>{rules.noTravelers(board.initiation_coins)}</p>
{/if}
<h3>{rules.twoTitle}</h3>
<p>{rules.two}</p>
<h3>{rules.variantsTitle}</h3>
{@render gallery(
  Object.values(text.variants).map(({ label, help }) => ({ name: label, effect: help })),
)}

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
