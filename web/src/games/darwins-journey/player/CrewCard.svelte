<!-- A crew card: who, the seals that one worker needs, and the reward. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import Cameo from '../art/Cameo.svelte';
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Seals from '../art/Seals.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { crewName, crewStanding, effectsText, rewardText, sealsText } from '../text';
  import type { HeldCrew } from '../types';

  interface Props {
    id: string;
    keys: string | null;
    held?: HeldCrew;
    /** Large enough to spell out its reward. */
    large?: boolean;
  }
  let { id, keys, held, large = false }: Props = $props();

  const table = useTable();
  const { starts, needs, effects } = $derived(table.board.crew[id]);
  const claimed = $derived(held !== undefined && held.claimed_by !== null);
</script>

<Thing
  {keys}
  label={t('crew-card', { crew: crewName(id), id })}
  detail={[
    t('crew-needs', { seals: sealsText(needs) }),
    t('promise-keep', { reward: rewardText(effects) }),
    held ? crewStanding(held) : t('crew-starts', { colour: starts }),
  ]}
>
  <div class={['card', { large, claimed }]}>
    {#if !held}<span class="corner"><Icon name="seal-{starts}" size={large ? 26 : 18} /></span>{/if}
    <span class="portrait"><Cameo {id} /></span>
    <span class={['name', { long: crewName(id).length > 10 }]}>{crewName(id)}</span>
    <Seals seals={needs} />
    <Effects {effects} size={large ? 26 : 23} />
    {#if large}<span class="words">{capital(effectsText(effects))}</span>{/if}
    {#if held && !claimed && held.closest_worker !== null}<i>
        {t('crew-to-go', { count: held.short })}
      </i>{/if}
    {#if claimed}<span class="corner"><Icon name="check" size={22} /></span>{/if}
  </div>
</Thing>

<style>
  .card {
    --icon: 16px;
    --cameo: 52px;
    display: grid;
    align-content: space-between;
    justify-items: center;
    padding: 6px 2px;
    border: 1px solid #5b4226;
    border-radius: 6px;
    background: #fdf6e2;
    box-shadow:
      inset 0 0 0 2px #fdf6e2,
      inset 0 0 0 3px #c4a35c,
      0 2px 3px #0006;
    text-align: center;
  }
  .large {
    --icon: 17px;
    --cameo: 62px;
    align-content: start;
    gap: 2px;
    padding: 6px 4px 4px;
  }
  .claimed {
    background: #dcd2b2;
  }
  .claimed > :global(:not(.corner, .name)) {
    opacity: 0.5;
  }
  .name {
    font: 16px/1 var(--fell);
  }
  .long {
    font-size: 14px;
  }
  .corner {
    position: absolute;
    top: 2px;
    left: 2px;
  }
  .words {
    font-size: 12.5px;
    line-height: 12px;
    overflow-wrap: anywhere;
  }
  i {
    color: var(--faint);
    font: italic 13px/12px var(--fell);
  }
  .portrait {
    line-height: 0;
  }
  @container section (1000px <= width < 1400px) {
    .card {
      --icon: 14px;
    }
  }
  @container section (width < 1000px) {
    .card:not(.large) {
      --cameo: 30px;
      grid-template-columns: auto auto;
      align-items: center;
      justify-content: space-evenly;
      padding: 3px;
    }
    .card:not(.large) > :global(:is(.portrait, .name, .name + *)) {
      grid-column: span 2;
    }
    .card:not(.large) .portrait {
      display: var(--portrait, none);
    }
  }
</style>
