<!-- The crew cards whose effect may be copied, gathered from every board. -->
<script lang="ts">
  import { capital } from '../../../i18n/format';
  import Effects from '../art/Effects.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { effectsHelp, effectsText } from '../text';
  import Sheet from './Sheet.svelte';

  const table = useTable();
</script>

<Sheet title={t('borrow-title')}>
  <div class="slips">
    {#each table.choices.filter(({ option }) => option.verb === 'copy') as { option, keys } (option.action)}
      <Thing {keys} label="" detail={effectsHelp(option.effects)}>
        <span>
          <Effects effects={option.effects} size={22} />{capital(effectsText(option.effects))}
        </span>
      </Thing>
    {/each}
  </div>
</Sheet>

<style>
  .slips {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 6px;
    line-height: 1;
  }
</style>
