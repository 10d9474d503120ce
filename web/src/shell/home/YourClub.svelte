<!-- One of the player's clubs, with the tables there that have a seat for them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { holdPresses } from '../../ui/press';
  import ClubTables from '../club/ClubTables.svelte';
  import { Fetched } from '../fetched.svelte';
  import Icon from '../parts/Icon.svelte';
  import { player } from '../player/me.svelte';

  const REFRESH_MS = 15_000;
  const SHOWN = 3;

  let { club }: { club: Schemas['ClubListing'] } = $props();
  const id = $derived(club.id);
  const tables = new Fetched(() =>
    api.get('/api/clubs/{id}/tables', { params: { path: { id }, query: { limit: 50 } } }),
  );
  const hasRoom = ({ name, bot, invited }: Schemas['Seat']) =>
    !name && !bot && (!invited || (invited.id === player.me?.id && !invited.declined));
  const open = $derived(
    tables.value?.filter(({ held, seats }) => !held.length && seats.some(hasRoom)) ?? [],
  );
  const order = $derived(open.map((table) => table.id).join());

  // The games below are about to move.
  $effect.pre(() => void (order && holdPresses()));
  onMount(() => {
    const timer = setInterval(() => document.hidden || tables.retry(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || tables.retry()} />

<section aria-label={club.name}>
  <a href="/club/{id}">
    <Icon name="people" size={26} />
    <h2><bdi>{club.name}</bdi></h2>
    {#if open.length > SHOWN}<span class="side-note">
        {t('club-home-more', { tables: open.length - SHOWN })}
      </span>{/if}
    <Icon name="next" />
  </a>
  {#if open.length}<div><ClubTables tables={open.slice(0, SHOWN)} /></div>{/if}
</section>

<style>
  section {
    order: -1;
    border-radius: 18px;
    background: #efe6d0;
    box-shadow: var(--shadow);
  }
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 12px 16px;
    border-radius: 18px;
    color: inherit;
    text-decoration: none;
  }
  h2 {
    flex: 1;
    margin: 0;
    font: 700 23px/1.15 var(--serif);
    overflow-wrap: anywhere;
  }
  div {
    padding: 0 10px 10px;
  }
</style>
