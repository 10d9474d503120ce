<!-- Marks the part of the board that a tip is about, with a ring and perhaps a hand. -->
<script lang="ts">
  import { reveal } from '../../ui/motion';

  const MARGIN = 3;

  let { anchor, hand }: { anchor: string; hand: boolean } = $props();
  let ring = $state.raw<DOMRect>();

  function find(name: string): Element | undefined {
    const marked = document.querySelectorAll(`[data-guide="${CSS.escape(name)}"]`);
    return [...marked].find((element) => element.getClientRects().length > 0);
  }

  /** The part of an element that the boxes around it leave in view. */
  function visiblePart(element: Element): DOMRect | undefined {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflow === 'visible') continue;
      const edges = box.getBoundingClientRect();
      [left, top] = [Math.max(left, edges.left), Math.max(top, edges.top)];
      [right, bottom] = [Math.min(right, edges.right), Math.min(bottom, edges.bottom)];
    }
    if (right > left && bottom > top) return new DOMRect(left, top, right - left, bottom - top);
  }

  // Boards scroll, zoom and lay themselves out again, and no one event tells of all that.
  $effect(() => {
    const name = anchor;
    let revealed = false;
    let request = requestAnimationFrame(function follow() {
      const element = find(name);
      if (element && !revealed) reveal(element);
      revealed ||= Boolean(element);
      ring = element && visiblePart(element);
      request = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(request);
  });
</script>

{#if ring}
  <div
    data-pointer={anchor}
    style:left="{ring.left - MARGIN}px"
    style:top="{ring.top - MARGIN}px"
    style:width="{ring.width + 2 * MARGIN}px"
    style:height="{ring.height + 2 * MARGIN}px"
  >
    {#if hand}
      <svg viewBox="0 0 48 60" aria-hidden="true">
        <path
          d="M14 6a4.5 4.5 0 0 1 9 0v15a4 4 0 0 1 7.5 2a4 4 0 0 1 7.5 2.5a4 4 0 0 1 7.5 2.5v11q0 7-4 12v6H18v-6Q11 45 4 34c-3-5 3-9 7-4l3 4z"
        />
        <path d="M23 21v9M30.5 23v8M38 25.5v7M18 51h23.5" />
      </svg>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 8;
    border: 3px solid #1f7f8c;
    border-radius: 12px;
    box-shadow:
      0 0 0 2px #fff,
      0 0 18px #1f7f8c;
    pointer-events: none;
  }
  /* Its fingertip is on the ring's edge, so that it hides nothing inside. */
  svg {
    position: absolute;
    top: calc(100% - 10px);
    left: calc(50% - 18px);
    width: 48px;
    fill: #fff;
    stroke: var(--night);
    stroke-linejoin: round;
    stroke-width: 2.5;
    filter: drop-shadow(0 3px 3px #0006);
    animation: tap 0.6s ease-in-out infinite alternate;
  }
  @keyframes tap {
    to {
      translate: 0 10px;
    }
  }
</style>
