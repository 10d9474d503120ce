import { innerWidth } from 'svelte/reactivity/window';

export const DRAWER_WIDTH = 380;

/** Whether the side panel leaves a board the width that it needs. If not, it lies over it. */
export function fitsBeside(narrowest = 1400): boolean {
  return (innerWidth.current ?? 0) - DRAWER_WIDTH >= narrowest;
}
