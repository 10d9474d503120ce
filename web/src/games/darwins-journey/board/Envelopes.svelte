<script lang="ts">
  import Effects from '../art/Effects.svelte';
  import Piece from '../art/Piece.svelte';
  import { t } from '../messages';
  import { useTable } from '../play/table.svelte';
  import Thing from '../play/Thing.svelte';
  import { rewardText } from '../text';

  const table = useTable();
</script>

<section aria-label={t('envelopes')} data-guide="envelopes">
  <h2 class="dj-title">{t('envelopes')}</h2>
  {#each table.view.envelopes as { tile, stamps, first }, index (index)}
    {const paid = $derived(tile ? table.board.correspondence[tile] : null)}
    {const rewards = $derived(paid ? [paid.first, paid.second] : [])}
    <Thing
      keys="envelope:{index + 1}"
      label={t('envelope', { number: index + 1 })}
      detail={[
        ...rewards.map((effects, place) =>
          t('envelope-reward', { place: place + 1, reward: rewardText(effects) }),
        ),
        ...stamps.map(
          (count, seat) => count > 0 && t('envelope-stamps', { name: table.names[seat], count }),
        ),
        t('envelope-help'),
      ]}
      round={3}
    >
      <div class={['envelope', { open: table.view.reward_envelope === index + 1 }]}>
        <svg viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 60L38 27M100 60L62 27" />
          <path d="M0 0L8 22 50 35 92 22 100 0z" fill="#fbf3dc" />
        </svg>
        <b aria-hidden="true">{index + 1}</b>
        <div class="rewards">
          {#each rewards as effects, place (place)}
            <span>
              {t('envelope-place', { place: place + 1 })}<Effects
                {effects}
                size={effects.length > 1 || effects[0]?.options ? 20 : 24}
              />
            </span>
          {/each}
        </div>
        <div class="stamps">
          {#each stamps as count, seat (seat)}
            {#if count}
              <span class={{ leads: first.includes(seat) }}>
                <Piece kind="stamp" {seat} size={23} />{count}
              </span>
            {/if}
          {/each}
        </div>
      </div>
    </Thing>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto repeat(3, 1fr);
    gap: 5px;
  }
  h2 {
    color: var(--cream);
  }
  .envelope {
    position: relative;
    display: grid;
    grid-template-rows: 1fr 1fr;
    min-height: 54px;
    border-radius: 3px;
    background: url('../art/paper.svg') #ecd9a8;
    box-shadow: var(--lift);
  }
  .open {
    box-shadow: 0 0 0 3px var(--brass);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #a98d58;
    stroke-width: 0.6;
  }
  b {
    position: absolute;
    bottom: 2px;
    left: 4px;
    font-size: 14px;
    line-height: 1;
  }
  .rewards,
  .stamps {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }
  span {
    display: flex;
    align-items: center;
    font-weight: 700;
  }
  .rewards span {
    gap: 2px;
    font-size: 13px;
  }
  .stamps span {
    font-size: 16px;
  }
  .leads {
    color: var(--wax);
    text-decoration: underline;
  }
</style>
