<script lang="ts">
  import { capital } from '../../../i18n/format';
  import CardFace from '../art/CardFace.svelte';
  import Coin from '../art/Coin.svelte';
  import Glyph from '../art/Glyph.svelte';
  import { levelShades } from '../art/palette';
  import Scholar from '../art/Scholar.svelte';
  import Special from '../art/Special.svelte';
  import ToolTile from '../art/ToolTile.svelte';
  import { trophyNeeds } from '../goal';
  import { t } from '../messages';
  import { treasureName } from '../names';
  import { MISSIONS, REWARDS } from '../trophies';
  import type { Board } from '../types';

  let { board }: { board: Board } = $props();

  const tools = $derived(board.bays.reduce((sum, bay) => sum + bay.slots, 0));
  const { small, medium, large } = $derived(board.kablik_points);
</script>

<div class="toko rules">
  <h3>{t('rules-goal')}</h3>
  <p>
    {t('rules-goal-crew', { cards: board.goal.cards })}
    {t('rules-goal-tools', { tools })}
    {t('rules-goal-trophy')}
  </p>

  <h3>{t('rules-turn')}</h3>
  <ol>
    <li>
      <div class="picture">
        {#each Object.entries(board.tool_zones) as [tool, zone] (tool)}
          <i><ToolTile {tool} {zone} /></i>
        {/each}
      </div>
      {t('rules-step-tool')}
    </li>
    <li>
      <div class="picture">
        <i><Coin tokenSize="medium" /></i>
        <i class="sign"><Glyph sign="next" /></i>
        <i><Coin tokenSize="medium" kind="jade" /></i>
      </div>
      {t('rules-step-dig')}
    </li>
    <li>
      <div class="picture">
        <i><Coin tokenSize="medium" kind="jade" /></i>
        <i class="sign"><Glyph sign="tick" /></i>
        <i><CardFace treasures={['jade', 'tiki']} edge={levelShades(board.level).main} /></i>
      </div>
      {t('rules-step-find')}
    </li>
    <li>
      <div class="picture"><i class="stop"><Glyph sign="put-back" /></i></div>
      {t('rules-step-stop')}
    </li>
  </ol>

  <h3>{t('rules-missions')}</h3>
  <ul>
    {#each MISSIONS as mission (mission)}
      {const goal = $derived(board.goals[mission])}
      <li>
        <i class="portrait"><Scholar {mission} /></i>
        <div>
          <p><b>{t(`scholar-name-${mission}`)}.</b> {t(`scholar-note-${mission}`)}</p>
          <p>
            {t(`mission-wish-${mission}`)}
            {t(`mission-rule-${mission}`, { small, medium, large })}
          </p>
          <p class="needs"><i><Glyph sign="cup" /></i>{trophyNeeds(goal, false)}</p>
          <p class="needs"><i><Glyph sign="shiny-cup" /></i>{trophyNeeds(goal, true)}</p>
        </div>
      </li>
    {/each}
  </ul>

  <h3>{t('rules-specials')}</h3>
  <p>{t('rules-specials-text')}</p>
  <ul class="short">
    {#each Object.values(REWARDS) as token (token)}
      <li>
        <i><Special {token} /></i><span>
          <b>{t(`special-name-${token}`)}.</b>
          {t(`special-effect-${token}`)}
        </span>
      </li>
    {/each}
  </ul>

  <h3>{t('rules-treasures')}</h3>
  <ul class="short">
    {#each board.side_a as { treasure } (treasure)}
      <li>
        <i class="portrait"><Coin tokenSize="medium" kind={treasure} /></i>
        <span><b>{capital(treasureName(treasure))}.</b> {t(`treasure-note-${treasure}`)}</span>
      </li>
    {/each}
  </ul>

  <h3>{t('rules-components')}</h3>
  <p>{t('rules-components-text')}</p>
</div>

<style>
  .rules {
    font-size: 16px;
    line-height: 1.35;
  }
  h3 {
    margin: 20px 0 6px;
    color: #0d6670;
    font: 600 21px 'Fredoka Variable';
  }
  h3:first-child {
    margin-top: 0;
  }
  p {
    margin: 0 0 6px;
  }
  b {
    font-weight: 600;
  }
  ol,
  ul {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  ol,
  .short {
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  }
  li {
    display: flex;
    align-items: start;
    gap: 10px;
  }
  .short li {
    align-items: center;
  }
  ol li {
    flex-direction: column;
    padding: 12px;
    border-radius: 14px;
    background: var(--toko-cream);
    box-shadow: inset 0 0 0 2px var(--toko-sand);
  }
  .picture {
    display: flex;
    align-items: center;
    align-self: center;
    gap: 8px;
    height: 72px;
  }
  i {
    flex: none;
    width: 42px;
  }
  .picture i,
  .portrait {
    width: 56px;
  }
  .picture .sign {
    width: 28px;
  }
  .picture .stop {
    width: 68px;
    padding: 8px;
    border-radius: 22px;
    background: var(--toko-go);
  }
  .needs {
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 0 0 2px;
    font-weight: 500;
  }
  .needs i {
    width: 20px;
  }
</style>
