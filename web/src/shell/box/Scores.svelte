<!-- The score pad. The server says which fields there are, and what they come to. -->
<script lang="ts">
  import { api } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { number } from '../../i18n/format';
  import { seatColor } from '../../ui/seats';
  import { Fetched } from '../fetched.svelte';
  import { opponentOf } from '../names';
  import Unfetched from '../parts/Unfetched.svelte';
  import Logging from './Logging.svelte';
  import { filledOf } from './pad';
  import type { AtBox } from './props';
  import Sheet from './Sheet.svelte';
  import Totals from './Totals.svelte';

  let parts: AtBox = $props();
  const { listing, game, pad, names, change } = $derived(parts);
  const filled = $derived(JSON.stringify(filledOf(listing, pad)));
  const fetched = new Fetched(() => api.post('/api/box/sums', { body: JSON.parse(filled) }));
  const sums = $derived(fetched.value);
  const owners = $derived([...names, opponentOf(listing)].slice(0, sums?.seats.length));
  const scores = $derived(sums?.scores.concat(sums.opponent_score ?? []) ?? []);
  let turnedTo = $state(0);
  const seat = $derived(Math.min(turnedTo, owners.length - 1));

  const needsLook = (seat: number) =>
    sums?.blank[seat] || sums?.seats[seat].some(({ problem }) => problem);
  // An old answer's problems may have been mended since.
  const shown = (fields: Schemas['PadField'][]) =>
    fetched.error ? fields.map((field) => ({ ...field, problem: null })) : fields;

  function turnTo(next: number) {
    turnedTo = next;
    scrollTo(0, 0);
  }
</script>

{#if sums && !pad.done}
  {#if owners.length}
    <div class="owners" role="group" aria-label={t('box-sheets')}>
      {#each owners as name, index (index)}
        <button
          aria-pressed={index === seat}
          style:--colour={seatColor(index)}
          onclick={() => (turnedTo = index)}
        >
          <bdi>{name}</bdi>
          <b class={{ old: fetched.error }}>
            {number(scores[index])}
            {#if needsLook(index)}<span class="mark" role="img" aria-label={t('box-needs-look')}>
                !
              </span>{/if}
          </b>
        </button>
      {/each}
    </div>
    <section class="page-card" aria-label={owners[seat]}>
      {#key seat}
        <Sheet
          fields={shown(sums.seats[seat])}
          entries={pad.seats[seat]}
          words={game.box}
          {names}
          set={(key, entry) => change((pad) => ((pad.seats[seat] ??= {})[key] = entry))}
        />
      {/key}
      {#if seat + 1 < owners.length}
        <button class="button next" onclick={() => turnTo(seat + 1)}>
          {t('box-next', { name: owners[seat + 1] })}
        </button>
      {/if}
    </section>
  {/if}
  {#if sums.shared.length}
    <section class="page-card" aria-label={t('box-shared')}>
      {#if owners.length}<h2>{t('box-shared')}</h2>{/if}
      <Sheet
        fields={shown(sums.shared)}
        entries={pad.shared}
        words={game.box}
        {names}
        set={(key, entry) => change((pad) => (pad.shared[key] = entry))}
      />
    </section>
  {/if}
{/if}
<Unfetched {fetched} unreachable={t('box-unreachable')} />
{#if sums}
  {const current = $derived(sums.complete && !fetched.error)}
  <section class="page-card result" aria-label={t('box-result')} aria-busy={fetched.pending}>
    {#if current}
      <Totals {listing} {game} {names} {sums} />
    {:else if !fetched.error}
      <p>{t('box-incomplete')}</p>
      <div class="button-row">
        {#each owners as name, index (index)}
          {#if needsLook(index)}
            <button class="button small" onclick={() => turnTo(index)}>
              {t('box-look-at', { name })}
            </button>
          {/if}
        {/each}
      </div>
    {/if}
    <Logging {...parts} sums={current ? sums : null} />
  </section>
{/if}

<style>
  .owners {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    margin: 0 -16px;
    padding: 6px 16px;
    background: var(--paper);
  }
  .owners button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 4px;
    border: 2px solid var(--colour);
    border-radius: 10px;
    background: var(--card);
    line-height: 1.2;
  }
  .owners [aria-pressed='true'] {
    background: var(--colour);
    color: #fff;
  }
  bdi {
    overflow: hidden;
    font-size: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 20px;
  }
  .old {
    text-decoration: line-through;
  }
  .mark {
    padding: 0 7px;
    border-radius: 99px;
    background: var(--gold);
    color: var(--ink);
    font-size: 15px;
    vertical-align: 2px;
  }
  section {
    margin: 4px 0 12px;
    padding: 2px 14px 14px;
  }
  section :global(:is(input, select)) {
    scroll-margin-top: 80px;
  }
  .result {
    padding-top: 14px;
  }
  h2 {
    margin: 12px 0 0;
    font: 700 21px var(--serif);
  }
  p {
    margin: 0 0 8px;
  }
  .next {
    width: 100%;
    margin-top: 12px;
    overflow-wrap: anywhere;
  }
</style>
