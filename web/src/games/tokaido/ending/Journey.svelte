<!-- One traveler's journey: who they are, their score and awards, and the scroll. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { clamp } from '../../../ui/layout';
  import { duration } from '../../../ui/motion';
  import { target } from '../../../ui/target';
  import Amount from '../Amount.svelte';
  import Art from '../art/Art.svelte';
  import { crest, medal } from '../art/icons';
  import { t } from '../messages';
  import Standee from '../players/Standee.svelte';
  import { calligraphyEffect } from '../text/effects';
  import { aboutView, points } from '../text/names';
  import type { Award, Ending, Frame } from '../types';
  import { prizeName } from './announcements';
  import { emblemOf, isCalligraphy, pointsFor } from './awards';
  import Scroll from './Scroll.svelte';
  import { legsWalked } from './sights';

  interface Props {
    frame: Frame;
    ending: Ending;
    seat: number;
    /** The heading goes above the scroll, not beside it. */
    narrow: boolean;
    /** How many lengths the scroll is cut into, and the height of each. */
    lines: number;
    height: number;
    open?: number;
    /** The awards that have been given so far. */
    given?: Award[];
    /** Whether it is this traveler's moment. */
    lit: boolean;
  }
  let {
    frame,
    ending,
    seat,
    narrow,
    lines,
    height,
    open = 1,
    given = ending.awards,
    lit,
  }: Props = $props();

  const { name, color } = $derived(frame.seats[seat]);
  const pawn = $derived(frame.view.pawns[seat]);
  const lengths = $derived.by(() => {
    const legs = legsWalked(frame.board, ending.journeys[seat]);
    const each = Math.ceil(legs.length / lines);
    return Array.from({ length: Math.ceil(legs.length / each) }, (_, at) =>
      legs.slice(at * each, (at + 1) * each),
    );
  });
  const onTheRoad = $derived(pawn.points - pointsFor(ending.awards, seat));
  const prizes = Tween.of(() => pointsFor(given, seat), { duration: () => duration(600) });
  const won = $derived(given.filter((award) => award.pawn === seat));
  const revealed = $derived(won.filter((award) => isCalligraphy(frame.board, award)).length);
  const views = $derived(pawn.achievements.filter((id) => id in frame.board.panoramas));
</script>

<section
  class={{ slim: narrow, lit, tall: !narrow && lines > 1 }}
  aria-label={t('journey-of', { name })}
  style:--seat={color}
  data-journey={seat}
>
  <header>
    <span class="figure">
      <Standee
        {frame}
        pawn={seat}
        width={narrow ? 22 : clamp(40, height * lines * 0.58, 72)}
        walking={open < 1}
      />
    </span>
    <h3>{name}</h3>
    <span class="medals">
      {#each views as id (id)}
        <span {@attach target(() => ({ label: t('first-view', aboutView(id)) }))}>
          <Art picture={medal(id)} />
        </span>
      {/each}
      {#each won as award (award.id)}
        <span
          class="award"
          {@attach target(() => ({
            label: t('prize', { prize: prizeName(award.id), points: points(award.points) }),
            detail: isCalligraphy(frame.board, award)
              ? calligraphyEffect(frame.board, award.id)
              : t.find(`earned-${award.id}`, { count: award.tally }),
          }))}
        >
          <Art picture={emblemOf(frame.board, award)} />
        </span>
      {/each}
      {#each { length: pawn.calligraphy_count - revealed }, at (at)}
        <span {@attach target(() => ({ label: t('calligraphy-unrevealed') }))}>
          <Art picture={crest('calligraphy', true)} />
        </span>
      {/each}
    </span>
    <span class="score" data-total={seat}>
      <Amount of="points" count={Math.round(onTheRoad * open + prizes.current)} />
    </span>
  </header>
  <div class="lengths">
    {#each lengths as legs, at (at)}
      <Scroll
        {legs}
        {height}
        captioned={lines > 1}
        label={t('scroll-of', { name, part: at + 1, parts: lengths.length })}
        open={clamp(0, open * lengths.length - at, 1)}
      />
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 190px minmax(0, 1fr);
    align-items: center;
    gap: 0 6px;
    padding: 2px 6px;
    border-radius: 8px;
    transition:
      background 0.3s,
      box-shadow 0.3s;
  }
  .lit {
    background: #fdf0c4;
    box-shadow: 0 0 0 1.5px #d9a32f;
  }
  header {
    display: grid;
    grid-template: 'figure name' auto 'figure score' auto 'figure medals' auto / auto minmax(
        0,
        1fr
      );
    align-content: center;
    gap: 0 8px;
  }
  .figure {
    grid-area: figure;
    align-self: center;
  }
  h3 {
    grid-area: name;
    margin: 0;
    overflow: hidden;
    color: var(--seat);
    font: 700 18px/1.25 var(--mincho);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    display: flex;
    grid-area: score;
    font-size: 28px;
  }
  .medals {
    display: flex;
    grid-area: medals;
    align-items: center;
    height: 28px;
  }
  .tall .medals {
    flex-wrap: wrap;
    height: auto;
    min-height: 28px;
  }
  .medals span {
    flex: 0 1 26px;
    width: 26px;
    min-width: 0;
  }
  .award {
    animation: land 0.4s ease-in;
  }
  .lengths {
    display: grid;
    gap: 2px;
  }
  .slim {
    grid-template-columns: minmax(0, 1fr);
    padding: 1px 4px;
  }
  .slim header {
    grid-template: 'figure name medals score' 32px / auto minmax(0, 1fr) auto auto;
    align-items: center;
  }
  .slim .score {
    font-size: 22px;
  }
  @keyframes land {
    from {
      scale: 3.5;
      opacity: 0;
    }
  }
</style>
