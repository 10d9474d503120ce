<script module lang="ts">
  /** Shown until the server answers, so that a lost signal does not look like lost games. */
  let last: { player?: string; tables?: OwnTable[] } = {};
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api, byId } from '../../api/client';
  import type { OwnTable } from '../../api/types';
  import { t } from '../../i18n';
  import { holdPresses } from '../../ui/press';
  import { messageOf } from '../notices.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import TableCard from '../parts/TableCard.svelte';
  import Title from '../parts/Title.svelte';
  import { callPlayer } from '../player/alerts';
  import { player, refreshPlayer } from '../player/me.svelte';
  import { titleOf } from '../server';
  import { Task } from '../task.svelte';

  const REFRESH_MS = 15_000;
  const PAGE = 50;
  const AT_FIRST = 6;

  let fetched = $state.raw(last.player === player.me?.id ? last.tables : undefined);
  let isCurrent = false;
  let error = $state<string | null>(null);
  let room = $state(AT_FIRST);
  let latest = 0;
  const task = new Task();
  const playerId = $derived(player.me?.id);
  const listed = $derived((playerId && fetched) || []);
  const waiting = $derived(listed.filter((table) => table.your_turn));
  const withOthers = $derived(
    listed.some(
      ({ status, seats, held }) =>
        status !== 'over' && seats.some(({ name }, seat) => name && !held.includes(seat)),
    ),
  );

  const orderOf = (tables: OwnTable[]) =>
    tables
      .slice(0, room)
      .map(({ id }) => id)
      .join();

  async function fetchList(): Promise<OwnTable[]> {
    const found: OwnTable[] = [];
    for (let offset = 0; offset <= room && found.length >= offset - PAGE / 2; offset += PAGE) {
      const query = { limit: PAGE, offset };
      found.push(...(await api.get('/api/me/tables', { params: { query } })));
    }
    // A table may have moved from one page to the next between two requests.
    return [...new Map(found.map((table) => [table.id, table])).values()];
  }

  async function refresh() {
    const own = ++latest;
    try {
      const before = isCurrent && waiting.map(({ id }) => id);
      const found = playerId ? await fetchList() : [];
      if (own !== latest) return;
      // The cards, and the games below them, are about to move.
      if (orderOf(found) !== orderOf(listed)) holdPresses();
      fetched = found;
      isCurrent = true;
      last = { player: playerId, tables: found };
      error = null;
      const fresh = before && waiting.find(({ id }) => !before.includes(id));
      if (fresh) callPlayer(fresh.id, fresh.title ?? titleOf(fresh.game));
    } catch (cause) {
      if (own === latest) error = messageOf(cause);
    }
  }

  function hide(id: string) {
    void task.run(async () => {
      await api.patch('/api/me/tables/{id}', { ...byId(id), body: { hidden: true } });
      await refresh();
    });
  }

  $effect(() => {
    if (playerId && room) untrack(refresh);
  });
  onMount(() => {
    const timer = setInterval(() => refreshPlayer().then(refresh, refresh), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={refresh} />
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />
<Title parts={[waiting.length > 0 && t('home-turns', { tables: waiting.length })]} />

{#if listed.length || (playerId && error)}
  <section class={{ pressing: listed[0]?.status !== 'over' }} aria-label={t('home-tables')}>
    <h2>{t('home-tables')}</h2>
    <Problem message={error || task.error} />
    <ul class="bare-list">
      {#each listed.slice(0, room) as table (table.id)}
        <TableCard {table}>
          {#if table.status === 'over'}
            <button
              class="icon-button"
              aria-label={t('home-forget')}
              title={t('home-forget')}
              disabled={task.busy}
              onclick={() => hide(table.id)}
            >
              <Icon name="close" size={18} />
            </button>
          {/if}
        </TableCard>
      {/each}
    </ul>
    {#if listed.length > room}
      <button class="button small more" onclick={() => (room += PAGE / 2)}>
        {t('show-more')}
      </button>
    {/if}
    {#if withOthers && !player.me?.recovery_made_at}
      <p class="side-note">{t('recovery-offer')} <a href="/me">{t('recovery-make')}</a></p>
    {/if}
  </section>
{/if}

<style>
  h2 {
    margin: 0 0 10px;
    font: 700 27px var(--serif);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 12px 24px;
  }
  p {
    margin: 12px 0 0;
  }
  a {
    color: var(--accent);
  }
  .more {
    margin-top: 12px;
  }
  /* The games fill the screen, and a waiting turn must not hide below them. */
  .pressing {
    order: -1;
  }
  .pressing h2 {
    color: var(--paper);
  }
</style>
