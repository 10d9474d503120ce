<!-- The tokens of one hole, and the control that digs there. -->
<script lang="ts">
  import HintBadge from '../../../ui/HintBadge.svelte';
  import { target } from '../../../ui/target';
  import Coin from '../art/Coin.svelte';
  import { kindTint } from '../art/palette';
  import { star } from '../art/shapes';
  import Treasure from '../art/Treasure.svelte';
  import { around, cover, layTokens, type Hole } from '../layout';
  import { t } from '../messages';
  import { pieceName, sizeName } from '../names';
  import { faceUpAnchor } from '../tips';
  import type { Recess, Token, View } from '../types';
  import type { Controls } from './controls';
  import { flip, leaveIsland, tokenKey } from './motion';

  interface Props {
    recess: Recess;
    hole: Hole;
    name: string;
    /** A find from this hole that waits for its card or space. It stays here until then. */
    held: View['held'];
    previewed: boolean;
    /** The tool in use cannot reach this hole. */
    resting: boolean;
    controls: Controls;
  }
  let { recess, hole, name, held, previewed, resting, controls }: Props = $props();

  const tokens: Token[] = $derived.by(() => {
    if (!held) return recess.tokens;
    const { layer, size, treasure: face } = held;
    const find = { layer, size, face, up: true, matches: true, count_action: null };
    return [...recess.tokens, find].sort((a, b) => a.layer - b.layer);
  });
  const spots = $derived(layTokens(hole, tokens));
  const down = $derived(tokens.filter((token) => !token.up));
  const top = $derived(down.length ? spots[tokens.indexOf(down[0])] : hole);
  const rim = $derived(around(top, down.length));
  const dig = $derived(controls.offer(recess.action));
  const seen = $derived(down.flatMap(({ face, size }) => (face ? [{ face, size }] : [])));
</script>

{#if dig.run || (previewed && down.length)}
  <div class="rim toko-ring" style={cover(rim)}></div>
{/if}

{#each tokens as token, at (token.layer)}
  {const count = $derived(controls.offer(token.count_action))}
  {#if token.up && (spots[at].x !== hole.x || spots[at].y !== hole.y)}
    <svg class="tether" viewBox="-500 -500 1000 1000" aria-hidden="true">
      <path
        d="M{hole.x} {hole.y + 4}L{spots[at].x} {spots[at].y + 4}"
        stroke-width={56 * hole.scale}
      />
    </svg>
  {/if}
  <div
    class={['token', { up: token.up, resting }]}
    style={cover(spots[at])}
    style:z-index={token.up ? 11 - Number(token.matches) : 5 - token.layer}
    out:leaveIsland={tokenKey(recess.id, token.layer)}
  >
    {#if token.up && token.face}
      {#if token.matches}
        <svg class="rays" viewBox="-50 -50 100 100" aria-hidden="true">
          <path d={star(14, 50, 37)} />
        </svg>
      {/if}
      <div
        class={['side', { 'toko-ring': count.run }]}
        data-face={token.face}
        data-place="{recess.id} {token.layer}"
        data-guide={faceUpAnchor(recess.id, token.layer)}
        data-uncovered
        transition:flip
        {@attach target(() => ({
          ...count,
          label: t('face-up', { hole: name, piece: pieceName(token.size, token.face!) }),
          detail: count.run && t('count-detail'),
          silent: !count.run,
          first: true,
        }))}
      >
        <Coin tokenSize={token.size} kind={token.face} />
        <HintBadge hints={controls.hints} action={token.count_action} />
      </div>
    {:else}
      <div class="side" transition:flip><Coin tokenSize={token.size} /></div>
    {/if}
  </div>
{/each}

<div
  class={['dig', { bare: !down.length }]}
  style={cover(top)}
  data-guide={dig.run && recess.action}
  data-top={down[0] && `${recess.id} ${down[0].layer}`}
  {@attach target(() => ({
    ...dig,
    label: t('hole', {
      hole: name,
      count: down.length,
      sizes: down.map(({ size }) => sizeName(size)),
    }),
    detail: seen.map(({ size, face }) => t('seen-here', { piece: pieceName(size, face) })),
    barred: controls.mine && recess.barred ? t(`barred-${recess.barred}`) : null,
    silent: !seen.length,
  }))}
>
  {#each down as { face, layer }, depth (layer)}
    {#if face}
      <span class="seen depth-{depth}" style:background={kindTint(face)}>
        <Treasure kind={face} />
      </span>
    {/if}
  {/each}
  <HintBadge hints={controls.hints} action={recess.action} />
</div>

<style>
  .rim,
  .token,
  .dig,
  .side,
  .seen,
  .rays,
  .tether {
    position: absolute;
  }
  .rim,
  .token,
  .dig,
  .side,
  .seen {
    border-radius: 50%;
  }
  .token {
    transition:
      left 0.35s ease-out,
      top 0.35s ease-out,
      filter 0.3s;
  }
  .resting {
    filter: saturate(0.8);
  }
  .side {
    inset: 0;
  }
  .up .side {
    box-shadow:
      0 0.1em 0 0.2em #fff,
      0 0.45em 0.5em 0.15em #1c120880;
  }
  .dig {
    z-index: 6;
  }
  .dig::before {
    content: '';
    position: absolute;
    inset: min(-9%, 50% - 16px);
    border-radius: 50%;
  }
  .dig:global([data-action]):hover {
    background: #fff5;
  }
  .rim {
    background: var(--toko-ring);
  }
  .rim::after {
    inset: -0.24em;
    border-width: 0.3em;
  }
  .dig.bare {
    z-index: 0;
  }
  .tether {
    inset: 0;
    stroke: #fff;
    stroke-linecap: round;
    pointer-events: none;
    animation: appear 0.4s ease-in;
  }
  .rays {
    top: -33%;
    left: -35%;
    width: 170%;
    fill: #ffe84a;
    stroke: #d98a00;
    stroke-linejoin: round;
    pointer-events: none;
    animation: burst 0.6s ease-out;
  }
  .seen {
    width: 46%;
    padding: 3%;
    border: 0.08em dashed var(--toko-ink);
  }
  .depth-0 {
    top: 18%;
    left: 18%;
    width: 64%;
  }
  .depth-1 {
    bottom: -18%;
    left: -4%;
  }
  .depth-2 {
    right: -4%;
    bottom: -18%;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes burst {
    0%,
    30% {
      transform: scale(0) rotate(-60deg);
    }
    75% {
      transform: scale(1.2);
    }
  }
</style>
