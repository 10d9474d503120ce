<!-- A campsite's card: what a tent there gives, over its pitches. -->
<script lang="ts">
  import Effects from '../art/Effects.svelte';
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { campText, effectsHelp, spaceName } from '../text';

  let { id }: { id: string } = $props();

  const table = useTable();
  const { costs, effects } = $derived(table.board.camps[id]);
  const tents = $derived(table.view.camps[id] ?? []);
</script>

<Thing
  keys="camp:{id}"
  label={t('campsite', { space: spaceName(id, table.board) })}
  printed={[campText(id, table.frame)]}
  detail={[
    ...effectsHelp(effects),
    costs
      .map((coins, pitch) =>
        pitch < tents.length
          ? t('pitch-taken', { number: pitch + 1, name: table.names[tents[pitch]] })
          : t('pitch-empty', { number: pitch + 1, coins }),
      )
      .join(' · '),
  ]}
>
  <div class="camp">
    <Effects {effects} size={20} />
    <div class="pitches">
      {#each costs as cost, pitch (pitch)}
        {#if pitch < tents.length}
          <Piece kind="tent" seat={tents[pitch]} size={18} />
        {:else}
          <Icon name="coin" figure={cost} size={pitch === tents.length ? 21 : 15} cost={cost > 0} />
        {/if}
      {/each}
    </div>
  </div>
</Thing>

<style>
  .camp {
    position: relative;
    isolation: isolate;
    display: grid;
    justify-items: center;
    width: 60px;
    height: 44px;
    padding-top: 5px;
  }
  /* A wall tent, in outline and then in canvas. */
  .camp::before,
  .camp::after {
    content: '';
    position: absolute;
    inset: -3px 0 0;
    z-index: -1;
    background: #5b3a1c;
    clip-path: polygon(50% 0, 92% 20%, 100% 100%, 0 100%, 8% 20%);
  }
  .camp::after {
    inset: -1.5px 1.5px 1.5px;
    background: linear-gradient(#f6e8c2 61%, #b08a50 0);
  }
  .pitches {
    display: flex;
    align-items: center;
    height: 18px;
  }
</style>
