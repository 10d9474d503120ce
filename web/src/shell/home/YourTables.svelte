<script lang="ts">
  import { onMount } from 'svelte';
  import { tables } from '../../api/http';
  import type { TableSummary } from '../../api/types';
  import { followRematch, forgetTable, keyring, keysOf } from '../device';
  import { seatNames } from '../frames';
  import { messageOf } from '../notices.svelte';
  import Cover from '../parts/Cover.svelte';
  import Icon from '../parts/Icon.svelte';
  import Problem from '../parts/Problem.svelte';
  import Title from '../parts/Title.svelte';
  import { titleOf } from '../server';
  import { callPlayer } from '../table/alerts';
  import { text } from '../text';

  const REFRESH_MS = 15_000;
  const BATCH = 100;
  const AT_FIRST = 6;

  let summaries = $state.raw<TableSummary[]>();
  let error = $state<string | null>(null);
  let all = $state(false);

  function isMyTurn({ id, to_move, seats }: TableSummary): boolean {
    return to_move !== null && to_move in keysOf(id).seats && !seats[to_move].bot;
  }

  const urgency = (table: TableSummary) => (isMyTurn(table) ? 2 : Number(table.status !== 'over'));
  const listed = $derived(
    (summaries ?? [])
      .filter(({ id }) => id in keyring.value)
      .toSorted((a, b) => urgency(b) - urgency(a) || b.updated_at - a.updated_at),
  );
  const waiting = $derived(listed.filter(isMyTurn));

  async function fetchAll(): Promise<TableSummary[]> {
    const ids = Object.keys(keyring.value);
    const found = [];
    while (ids.length) found.push(...(await tables.summaries(ids.splice(0, BATCH))));
    const rematches = found.filter(
      ({ id, next_table }) => next_table && followRematch(id, next_table),
    );
    return rematches.length ? fetchAll() : found;
  }

  async function refresh() {
    try {
      const before = summaries && waiting.map(({ id }) => id);
      summaries = await fetchAll();
      error = null;
      const fresh = before && waiting.find(({ id }) => !before.includes(id));
      if (fresh) callPlayer(fresh.id, titleOf(fresh.game));
    } catch (cause) {
      error = messageOf(cause);
    }
  }

  function standing(table: TableSummary): string {
    if (isMyTurn(table)) return text.yourTurn;
    if (table.status === 'over') return text.home.finished;
    if (table.to_move === null) return text.home.gathering;
    return text.home.turnOf(seatNames(table.seats)[table.to_move]);
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />
<Title parts={[waiting.length > 0 && text.home.turns(waiting.length)]} />

{#if listed.length}
  <section class={{ pressing: waiting.length > 0 }} aria-label={text.home.tables}>
    <h2>{text.home.tables}</h2>
    <ul class="bare-list">
      {#each all ? listed : listed.slice(0, AT_FIRST) as table (table.id)}
        <li class={{ mine: isMyTurn(table) }}>
          <a href="/t/{table.id}">
            <div class="cover"><Cover game={table.game} /></div>
            <div class="facts">
              <strong>{titleOf(table.game)}</strong>
              <span class="side-note">{seatNames(table.seats).join(', ')}</span>
              <span class="side-note">
                <b>{standing(table)}</b>
                {text.when(table.updated_at)}
              </span>
            </div>
          </a>
          {#if table.status === 'over'}
            <button
              class="icon-button"
              aria-label={text.home.forget}
              title={text.home.forget}
              onclick={() => forgetTable(table.id)}
            >
              <Icon name="close" size={18} />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if !all && listed.length > AT_FIRST}
      <button class="button small more" onclick={() => (all = true)}>
        {text.home.showAll(listed.length)}
      </button>
    {/if}
  </section>
{/if}
<Problem message={error} />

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
  li {
    display: flex;
    align-items: center;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--card);
    box-shadow: 0 1px 3px #2b1d0a22;
  }
  li:hover {
    box-shadow: var(--shadow);
  }
  .mine {
    border-color: var(--gold);
  }
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 8px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
  }
  .cover {
    flex: none;
    width: 104px;
    overflow: hidden;
    border-radius: 8px;
  }
  .facts {
    display: grid;
    line-height: 1.3;
  }
  .facts > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    margin-right: 4px;
    color: var(--ink);
    font-weight: 600;
  }
  .mine b {
    padding: 0 9px;
    border-radius: 99px;
    background: var(--gold);
  }
  .more {
    margin-top: 12px;
  }
  /* On a phone the games fill several screens, and a waiting turn must not hide below them. */
  @media (max-width: 600px) {
    .pressing {
      order: -1;
    }
    .pressing h2 {
      color: var(--paper);
    }
  }
</style>
