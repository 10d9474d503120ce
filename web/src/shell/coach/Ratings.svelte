<!-- Every legal move, best first. Choosing one plays it. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import type { AnyFrame } from '../../games/registry';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import GradeMark from '../../ui/GradeMark.svelte';
  import Note from '../parts/Note.svelte';
  import Problem from '../parts/Problem.svelte';
  import type { Viewer } from '../replay/viewer.svelte';
  import type { Analyser } from './analyser.svelte';
  import { bonusLabel, chanceText } from './chances';
  import { isSettled } from './chart';
  import type { Line } from './line.svelte';

  interface Props {
    viewer: Viewer;
    line: Line;
    frame: AnyFrame;
    analyser: Analyser;
    /** The game's own next move, unless a line has left it. */
    played: string | null;
    act: (action: string) => void;
    close: () => void;
  }
  let { viewer, line, frame, analyser, played, act, close }: Props = $props();
  const { game } = $derived(viewer);
  const { analysis } = $derived(analyser);
  // The move that was played stays in sight, however poor.
  const moves = $derived.by(() => {
    const [best, ...rest] = analysis?.moves ?? [];
    const rank = ({ action }: { action: string }) => Number(action !== played);
    return best ? [best, ...rest.toSorted((a, b) => rank(a) - rank(b))] : [];
  });
  const showsChance = $derived(moves.some(({ chance }) => !isSettled(chance)));
  const showsBonus = $derived(moves.some(({ bonus_chance }) => !isSettled(bonus_chance)));

  // The list keeps its order under a pointer, so that a press lands on the move that was aimed at.
  let held = $state.raw<string[]>();
  const listed = $derived(
    held ? moves.toSorted((a, b) => held!.indexOf(a.action) - held!.indexOf(b.action)) : moves,
  );
  function scoreText({ expected_score: points, score_low: low }: Schemas['AnalysedMove']) {
    const [score, spread] = [points, points - low].map((figure) =>
      number(figure, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    );
    return points - low < 0.05
      ? t('analysis-score', { score, points })
      : t('analysis-score-spread', { score, spread, points });
  }

  $effect(() => {
    void analyser;
    held = undefined;
  });
</script>

<Note icon="search" title={t('analysis-title')} {close} steady>
  {#snippet tools()}
    {#if line.length}
      <button class="button small" onclick={() => line.cut(line.length - 1)}>
        {t('analysis-back')}
      </button>
      <button class="button small" onclick={() => line.cut(0)}>{t('analysis-to-game')}</button>
    {:else}
      <span class="side-note">{t('analysis-invitation')}</span>
    {/if}
  {/snippet}
  <progress aria-label={t('analysis-depth')} value={analysis?.done ?? 0} max={analysis?.total ?? 1}
  ></progress>
  {#if analyser.error}
    <div class="button-row">
      <Problem message={analyser.error} />
      <button class="button small" onclick={() => analyser.run()}>{t('try-again')}</button>
    </div>
  {:else if !moves.length}
    <p class="side-note">{frame.over ? t('analysis-over') : t('analysis-thinking')}</p>
  {/if}
  <ol
    class="bare-list"
    onpointerenter={() => (held = moves.map(({ action }) => action))}
    onpointerleave={() => (held = undefined)}
  >
    {#each listed as move (move.action)}
      <li>
        <button onclick={() => act(move.action)}>
          <GradeMark grade={move.grade} size={22} />
          <span>
            <strong>{game.describeAction(move.action, frame)}</strong>
            {#if move.action === played}<em>{t('analysis-played')}</em>{/if}
            <small>
              {[
                showsChance &&
                  t(viewer.forTrophy ? 'analysis-trophy' : 'analysis-win', {
                    chance: chanceText(move.chance),
                  }),
                showsBonus &&
                  t('analysis-bonus', {
                    chance: chanceText(move.bonus_chance),
                    result: bonusLabel(game),
                  }),
                scoreText(move),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </span>
        </button>
      </li>
    {/each}
  </ol>
</Note>

<style>
  progress {
    display: block;
    width: 100%;
    height: 6px;
    accent-color: var(--muted);
  }
  p {
    margin: 6px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  }
  li button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    height: 100%;
    padding: 3px 6px;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 15px;
    line-height: 1.1;
    outline-offset: -3px;
    text-align: left;
  }
  li button:hover {
    background: var(--paper);
  }
  em {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--gold);
    font-size: 13px;
    font-style: normal;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
</style>
