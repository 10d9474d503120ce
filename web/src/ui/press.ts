/** A press this soon after another was meant for what was there before. */
export const SECOND_PRESS_MS = 400;
