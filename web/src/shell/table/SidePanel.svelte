<script lang="ts" module>
  export type Section = 'log' | 'chat' | 'players';
</script>

<script lang="ts">
  import type { LogEntry } from '../../api/types';
  import type { AnyFrame, AnyGame } from '../../games/registry';
  import { t } from '../../i18n';
  import { narrate } from '../frames';
  import Drawer from '../parts/Drawer.svelte';
  import Passages from '../parts/Passages.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import Chat from './Chat.svelte';
  import Players from './Players.svelte';
  import type { AtTable } from './props';

  interface Props extends AtTable {
    section: Section | null;
    game: AnyGame;
    frame: AnyFrame;
    entries: LogEntry[];
    /** The step of this device's last move. */
    lastMove: number;
  }
  let {
    section = $bindable(),
    connection,
    table,
    game,
    frame,
    entries,
    lastMove,
  }: Props = $props();
  const passages = $derived(narrate(game, frame, entries));
  const recent = $derived(lastMove ? passages.filter(({ step }) => step > lastMove) : []);
</script>

<Drawer
  labels={{ log: t('panel-log'), chat: t('panel-chat'), players: t('panel-players') }}
  bind:open={section}
  marked={connection.chat.unread.length ? 'chat' : null}
>
  {#if section === 'log'}
    <Scroller label={t('panel-log')} count={passages.length}>
      <Passages passages={passages.slice(0, passages.length - recent.length)} />
      {#if recent.length}
        <h2 class="small-heading">{t('table-missed')}</h2>
        <Passages passages={recent} />
      {:else if !passages.length}
        <p class="side-note">{t('table-empty-log')}</p>
      {/if}
    </Scroller>
  {:else if section === 'chat'}
    <Chat {connection} />
  {:else}
    <div><Players {connection} {table} /></div>
  {/if}
</Drawer>

<style>
  div {
    padding: 4px 16px 16px;
    overflow: auto;
  }
</style>
