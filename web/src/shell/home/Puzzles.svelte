<script lang="ts">
  import { api } from '../../api/client';
  import { t } from '../../i18n';
  import { puzzlePath } from '../coach/puzzles';
  import Icon from '../parts/Icon.svelte';
  import { titleOf } from '../server';

  // The page is whole without it.
  const daily = api.get('/api/puzzles/daily').catch(() => null);
</script>

<section>
  <h2>{t('puzzle-puzzles')}</h2>
  <p class="side-note">{t('puzzle-help')}</p>
  {#await daily then puzzle}
    {#if puzzle}
      <div class="button-row">
        <a class="button" href={puzzlePath(puzzle.id)}>
          <Icon name={puzzle.solved ? 'check' : 'target'} />{t('puzzle-daily', {
            game: titleOf(puzzle.game),
          })}
        </a>
        <a class="button" href="/coach/{puzzle.game}">
          <Icon name="chart" />{t('progress-link')}
        </a>
      </div>
    {/if}
  {/await}
</section>
