<!-- A worker at home, or the gap that it has left. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Piece from '../art/Piece.svelte';
  import Seals from '../art/Seals.svelte';
  import { t } from '../messages';
  import Thing from '../play/Thing.svelte';
  import { crewName, sealsText, spotName } from '../text';
  import type { Worker } from '../types';

  /** `badged` shows its seals with it, away from its row. */
  let {
    worker,
    seat,
    own,
    badged = false,
  }: { worker: Worker; seat: number; own: boolean; badged?: boolean } = $props();
  const { number, spot, distinction, crew, in_play: earned } = $derived(worker);
</script>

<Thing
  keys={own ? [`worker:${number}`, `host:${number}`, ...(badged ? [`row:${number}`] : [])] : null}
  at="home:{seat}-{number}"
  label={t('worker', { worker: number, seals: sealsText(worker.seals) })}
  detail={[
    spot && t('worker-away', { spot: spotName(spot) }),
    !earned && t('worker-unearned'),
    distinction !== 'none' && t('worker-distinction', { metal: distinction }),
    crew && t('worker-crew', { crew: crewName(crew) }),
  ]}
  round={9}
  tag={badged ? 'beside' : 'over'}
>
  <span class={['pawn', { away: !badged && (spot || !earned), badged }]}>
    <Piece kind="worker" {seat} size={31} />
    <b>{number}</b>
    {#if badged}<Seals seals={worker.seals} size={worker.seals.length > 2 ? 13 : 18} />{/if}
    {#if !earned}<span class="corner"><Icon name="lock" size={15} /></span>{/if}
    {#if distinction !== 'none'}<span class="corner">
        <Icon name={distinction} size={16} />
      </span>{/if}
  </span>
</Thing>

<style>
  .pawn {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 36px;
    height: 32px;
  }
  .badged {
    --wrap: wrap;
    width: auto;
    min-width: 44px;
    max-width: 76px;
    height: 42px;
    padding: 0 3px 0 2px;
  }
  .away > :global(svg) {
    opacity: 0.22;
    filter: grayscale(1);
  }
  b {
    position: absolute;
    top: 0;
    left: 2px;
    color: var(--faint);
    font-size: 12px;
  }
  .badged b {
    top: auto;
    bottom: 0;
    left: 0;
    width: 16px;
    border-radius: 50%;
    background: var(--ink);
    color: #fff;
    font-size: 13px;
    line-height: 16px;
    text-align: center;
  }
  .corner {
    position: absolute;
    top: -1px;
    left: 22px;
    display: flex;
  }
</style>
