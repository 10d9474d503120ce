/** A press this soon after another was meant for what was there before. */
export const SECOND_PRESS_MS = 400;

export function outwaitSecondPress(): Promise<void> {
  return new Promise((resume) => setTimeout(resume, SECOND_PRESS_MS));
}
