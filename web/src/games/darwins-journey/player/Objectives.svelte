<!-- A player's reserve and ten objective slots. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import { target } from '../../../ui/target';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import ObjectiveTile from '../board/ObjectiveTile.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { effectsHelp, needLine, rewardText, slotName } from '../text';
  import type { HeldObjective, Player } from '../types';

  let { player, own }: { player: Player; own: boolean } = $props();

  const table = useTable();
  const { board } = $derived(table);
  const reserve = $derived(player.objectives.filter(({ slot }) => slot === null));
  const lastNumber = $derived(Math.max(...board.slots.map(({ number }) => number)));
</script>

{#snippet tile({ id, progress }: HeldObjective, more: string[])}
  <Thing
    keys={own ? [`waive:${id}`, `claim:${id}`] : null}
    at="held:{id}"
    label={t('objective-tile', { metal: board.objectives[id].metal })}
    detail={[...progress.map((need) => needLine(need, need.have)), ...more]}
  >
    <ObjectiveTile {id} have={player.counts} />
  </Thing>
{/snippet}

<div class="objectives">
  <div class="reserve">
    {#each { length: board.reserve_size }, index (index)}
      {#if reserve[index]}
        {@render tile(reserve[index], [t('reserve-help')])}
      {:else}
        <span
          class="vacant"
          {@attach target(() => ({ label: t('reserve'), detail: t('reserve-help') }))}
        >
          {t('reserve')}
        </span>
      {/if}
    {/each}
  </div>
  <div class="slots">
    {#each board.slots as { id, metal, number, cost, points, effects } (id)}
      {const held = $derived(player.objectives.find(({ slot }) => slot === id))}
      {const about = $derived([
        t('slot-scores', { points }),
        effects.length ? t('slot-reward', { reward: rewardText(effects) }) : '',
        number === lastNumber ? t('last-slots', { points: board.scoring.last_slots }) : '',
      ])}
      <div class="place" style:grid-area="{metal === 'silver' ? 1 : 2} / {number}">
        {#if held && !held.claimed}
          {@render tile(held, about)}
          <span class="under">
            <Effects {effects} size={16} /><Icon name="vp" figure={points} size={17} />
          </span>
        {:else}
          <Thing
            keys={own ? `slot:${id}` : null}
            label={capital(slotName(id))}
            detail={[
              held && t('claimed'),
              ...about,
              ...effectsHelp(effects),
              !held && cost > 0 && t('slot-cost', { coins: cost }),
            ]}
          >
            <div class={[`slot ${metal}`, { claimed: held }]}>
              <Effects {effects} />
              <span class="figures">
                {#if held}<Icon name="check" size={19} />{:else if cost}<Icon
                    name="coin"
                    figure="−{cost}"
                    size={19}
                    cost
                  />{/if}
                <Icon name="vp" figure={points} size={effects.length ? 19 : 30} />
              </span>
            </div>
          </Thing>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .objectives {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(66px, 1fr) 5fr;
    gap: 4px;
  }
  .reserve {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-around;
    gap: 8px;
    padding-right: 4px;
    border-right: 1px dotted var(--faint);
  }
  .vacant {
    display: grid;
    place-items: center;
    height: var(--tile, 54px);
    border: 1px dashed #8a6a36;
    border-radius: 6px;
    color: var(--faint);
    font: italic 14px var(--fell);
  }
  .slots {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(69px, 1fr);
    gap: 3px 5px;
  }
  .place {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .slot {
    --icon: 30px;
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 3px;
    border: 1.5px solid #7f888e;
    border-radius: 3px;
    background: #c5cbcf66;
    box-shadow: inset 0 1px 4px #0004;
  }
  .gold {
    border-color: #a87c18;
    border-radius: 13px;
    background: #eec55455;
  }
  .claimed {
    background: linear-gradient(135deg, #f4f6f7, #a9b1b7);
    box-shadow: 0 2px 3px #0007;
  }
  .claimed.gold {
    background: linear-gradient(135deg, #fdeaa4, #d6a52e);
  }
  .figures,
  .under {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }
  @container section (width < 1000px) {
    .slots {
      grid-auto-rows: minmax(var(--tile), 1fr);
      gap: 4px;
    }
    .reserve {
      gap: 4px;
    }
    .place {
      position: relative;
    }
    .slot {
      --icon: 23px;
      gap: 0;
    }
    /* With no line to spare, a slot's points sit on the corner of its tile. */
    .under {
      position: absolute;
      top: -5px;
      left: -4px;
      z-index: 2;
      pointer-events: none;
    }
    .under > :global(span) {
      display: none;
    }
  }
</style>
