<script lang="ts">
  import { capital } from '../../i18n/format';
  import Effects from './art/Effects.svelte';
  import Icon from './art/Icon.svelte';
  import Sprites from './art/Sprites.svelte';
  import { t } from './messages';
  import { chapters, deedText, effectsHelp, sentences } from './text';
  import type { Board, Effect } from './types';

  let { board }: { board: Board } = $props();

  const EXPLAINED: Effect['kind'][] = [
    'vp',
    'coins',
    'knowledge',
    'evolution',
    'explore',
    'navigate',
    'stamps',
    'either',
  ];
  const ORIGINS = [
    'origins-authors',
    'origins-reported',
    'origins-designed',
    'origins-file',
  ] as const;
  const rarer = $derived(
    [...Object.values(board.specials), ...Object.values(board.crew), ...board.slots]
      .flatMap(({ effects }) => effects)
      .filter(
        ({ kind }, index, all) =>
          !EXPLAINED.includes(kind) && all.findIndex((other) => other.kind === kind) === index,
      ),
  );
</script>

<div class="dj">
  <Sprites />
  {#each chapters(board) as { title, paragraphs } (title)}
    <h3>{title}</h3>
    {#each paragraphs as [icon, words] (words)}
      <p>
        <span>
          {#if icon}<Icon name={icon} color="#b98d4a" />{/if}
        </span>{words}
      </p>
    {/each}
  {/each}
  <h3>{t('chapter-icons')}</h3>
  {#each rarer as effect (effect.kind)}
    <p>
      <span><Effects effects={[effect]} size={effect.then ? 19 : 30} /></span>{sentences(
        t('rule-icon', { action: capital(deedText(effect)) }),
        ...effectsHelp([effect]),
      )}
    </p>
  {/each}
  <h3>{t('chapter-origins')}</h3>
  {#each ORIGINS as id (id)}<p>{t(id)}</p>{/each}
</div>

<style>
  h3 {
    margin: 18px 0 6px;
    border-bottom: 1px solid var(--rule);
    color: var(--wax);
    font: 24px/1.2 var(--fell);
  }
  h3:first-of-type {
    margin-top: 0;
  }
  p {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0 0 8px;
    font: 400 17px/1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }
  span {
    --icon: 32px;
    flex: 0 0 38px;
    text-align: center;
  }
</style>
