<script lang="ts">
  import { api } from '../../api/client';
  import { puzzlePath } from '../coach/puzzles';
  import Icon from '../parts/Icon.svelte';
  import { titleOf } from '../server';
  import { coachText } from '../text/coach';

  const words = coachText.puzzle;
  // The page is whole without it.
  const daily = api.get('/api/puzzles/daily').catch(() => null);
</script>

<section>
  <h2>{words.puzzles}</h2>
  <p class="side-note">{words.help}</p>
  {#await daily then puzzle}
    {#if puzzle}
      <div class="button-row">
        <a class="button" href={puzzlePath(puzzle.id)}>
          <Icon name={puzzle.solved ? 'check' : 'target'} />{words.daily(titleOf(puzzle.game))}
        </a>
        <a class="button" href="/coach/{puzzle.game}">
          <Icon name="chart" />{coachText.progress.link}
        </a>
      </div>
    {/if}
  {/await}
</section>
