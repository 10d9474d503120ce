<!-- Marks the part of the board that a tip is about, with a ring and perhaps a hand. -->
<script lang="ts">
  import { HAND } from '../../ui/hand';
  import { isDrawn } from '../../ui/layout';
  import { reveal } from '../../ui/motion';
  import { poseFor, type Pose } from './hand';

  const MARGIN = 3;

  interface Props {
    anchor: string;
    /** Whether a hand touches its edge, and so hides none of it, or lies on its face. */
    hand: 'edge' | 'face' | null;
  }
  let { anchor, hand }: Props = $props();
  let ring = $state.raw<DOMRect>();
  let round = $state(false);
  let pose = $state.raw<Pose>();

  function find(name: string): Element | undefined {
    const marked = document.querySelectorAll(`[data-guide="${CSS.escape(name)}"]`);
    return [...marked].find(isDrawn);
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

  /** One that is still sliding in would be scrolled to where it is about to leave. */
  function isArriving(element: Element): boolean {
    return document.getAnimations().some(({ effect, playState }) => {
      if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
      return effect.getTiming().iterations !== Infinity && effect.target?.contains(element);
    });
  }

  /** Something that is docked would scroll what lies behind it, so one in sight is left alone. */
  function bringIntoSight(element: Element) {
    const whole = element.getBoundingClientRect();
    const part = visiblePart(element);
    if (!part || part.height < whole.height - 1 || part.width < whole.width - 1) reveal(element);
  }

  /** A point on a button that is clear of its label. */
  const beside = ({ x, y, width, height }: DOMRect) => new DOMRect(x + width * 0.8, y + height / 3);

  function obstaclesTo(element: Element): DOMRect[] {
    const marked = (element.closest('dialog') ?? document).querySelectorAll('[data-uncovered]');
    return [...marked].flatMap((other) => (!element.contains(other) && visiblePart(other)) || []);
  }

  // Boards scroll, zoom and lay themselves out again, and no one event tells of all that.
  $effect(() => {
    const name = anchor;
    let revealed = false;
    ring = pose = undefined;
    let request = requestAnimationFrame(function follow() {
      const element = find(name);
      if (element && !revealed && !isArriving(element)) {
        bringIntoSight(element);
        round = getComputedStyle(element).borderRadius === '50%';
        revealed = true;
      }
      ring = element && visiblePart(element);
      const touched = hand === 'face' && ring ? beside(ring) : hand && ring;
      pose = element && touched ? poseFor(touched, obstaclesTo(element), pose) : undefined;
      request = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(request);
  });
</script>

{#if ring}
  <div
    class={{ round }}
    data-pointer={anchor}
    style:left="{ring.left - MARGIN}px"
    style:top="{ring.top - MARGIN}px"
    style:width="{ring.width + 2 * MARGIN}px"
    style:height="{ring.height + 2 * MARGIN}px"
  ></div>
{/if}
{#if pose}
  <svg
    viewBox="0 0 48 60"
    aria-hidden="true"
    data-hand
    style:left="{pose.x}px"
    style:top="{pose.y}px"
    style:rotate="{pose.angle}deg"
  >
    <path d={HAND} />
  </svg>
{/if}

<style>
  div,
  svg {
    position: fixed;
    z-index: 8;
    pointer-events: none;
  }
  div {
    border: 3px solid #1f7f8c;
    border-radius: 12px;
    box-shadow:
      0 0 0 2px #fff,
      0 0 18px #1f7f8c;
  }
  .round {
    border-radius: 50%;
  }
  svg {
    width: 48px;
    margin-left: -18.5px;
    transform-origin: 18.5px 0;
    fill: #fff;
    stroke: var(--night);
    stroke-linejoin: round;
    stroke-width: 2.5;
    filter: drop-shadow(0 0 3px #0008);
    animation: tap 0.6s ease-in-out infinite alternate;
  }
  @keyframes tap {
    to {
      transform: translateY(10px);
    }
  }
</style>
