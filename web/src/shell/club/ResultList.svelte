<!-- The newest results, of the whole club or of one member in one game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import type { ClubResult } from '../../api/types';
  import { t } from '../../i18n';
  import Icon from '../parts/Icon.svelte';
  import Unfetched from '../parts/Unfetched.svelte';
  import { titleOf } from '../server';
  import { ago } from '../times';
  import type { AtClub } from './connection.svelte';
  import { ratedLabel } from './labels';
  import ResultDialog from './ResultDialog.svelte';
  import ResultSeats from './ResultSeats.svelte';

  const AT_FIRST = 8;
  const PAGE = 100;

  let { club, connection, game, player }: AtClub & { game?: string; player?: string } = $props();
  let room = $state(AT_FIRST);
  let opened = $state<string>();

  /** One more than there is room for, which tells whether there are more. */
  async function load(wanted: number) {
    const found: ClubResult[] = [];
    for (let full = true; full && found.length < wanted;) {
      const limit = Math.min(PAGE, wanted - found.length);
      const query = { game, player, limit, before: found.at(-1)?.number };
      const params = { path: { id: connection.id }, query };
      const page = await api.get('/api/clubs/{id}/results', { params });
      found.push(...page);
      full = page.length === limit;
    }
    return found;
  }

  const results = untrack(() => connection.follow('results', () => load(room + 1)));
  const shown = $derived(results.value?.find(({ id }) => id === opened));
</script>

<Unfetched fetched={results} />
{#if results.value?.length === 0}<p class="side-note">{t('result-none')}</p>{/if}
<ul class="bare-list">
  {#each results.value?.slice(0, room) ?? [] as result (result.id)}
    <li>
      <button onclick={() => (opened = result.id)}>
        <span class="facts">
          <strong>{titleOf(result.game)}</strong>
          {#if result.box}<span class="tag">
              <Icon name="box" size={15} />{t('result-box')}
            </span>{/if}
          <span class="side-note">{ago(result.at)}</span>
        </span>
        <ResultSeats {result} />
        {#if result.unrated && result.unrated !== 'cooperative'}
          <span class="side-note">{ratedLabel(result.unrated)}</span>
        {/if}
      </button>
    </li>
  {/each}
</ul>
{#if (results.value?.length ?? 0) > room}
  <button class="button small more" onclick={() => (room += 3 * AT_FIRST)}>
    {t('show-more')}
  </button>
{/if}

{#if shown}
  <ResultDialog {club} {connection} result={shown} close={() => (opened = undefined)} />
{/if}

<style>
  p {
    margin: 0;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: 100%;
    padding: 8px 14px 10px;
    border: 0;
    border-radius: 14px;
    background: var(--card);
    box-shadow: var(--card-shadow);
    text-align: left;
  }
  li button:hover {
    box-shadow: var(--shadow);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }
  .facts .side-note {
    margin-left: auto;
  }
  .more {
    vertical-align: top;
    margin: 12px 8px 0 0;
  }
</style>
