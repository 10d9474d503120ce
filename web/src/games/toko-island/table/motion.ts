import { cubicInOut } from 'svelte/easing';
import { crossfade, type TransitionConfig } from 'svelte/transition';
import { duration } from '../../../ui/motion';
import { FLIGHT_MS, FLIP_MS } from '../pacing';

/** A piece that leaves one place and arrives at another under the same key flies between them. */
export const [leave, arrive] = crossfade({
  duration: () => duration(FLIGHT_MS),
  easing: cubicInOut,
});

function atOpacity(flight: typeof leave, opacity: number): typeof leave {
  return (node, key) => {
    const start = flight(node, key);
    return () => {
      const config = start();
      // A piece with no counterpart has no flight.
      if (!config?.css) return config;
      const { css } = config;
      return { ...config, css: (t, u) => `${css(t, u)} opacity: ${opacity}` };
    };
  };
}

// The pane clips what is in it, so between it and the island only the island's piece is seen to fly.
export const leaveIsland = atOpacity(leave, 1);
export const arriveInPane = atOpacity(arrive, 0);
export const leavePane = atOpacity(leave, 0);
export const arriveOnIsland = atOpacity(arrive, 1);

export const tokenKey = (recess: string, layer: number) => ({ key: `token ${recess} ${layer}` });
export const cardKey = (id: string) => ({ key: `card ${id}` });
export const TOOL_KEY = { key: 'tool' };

/** One side of a piece: edge-on for half of the flip, while the other side has its half. */
export function flip(_node: Element, { delay = 0 } = {}): TransitionConfig {
  return {
    delay: duration(delay),
    duration: duration(FLIP_MS),
    css: (t) => {
      const open = Math.max(0, -Math.cos(t * Math.PI));
      return `transform: scale(${open}, ${1 + 0.18 * (1 - open)})`;
    },
  };
}
