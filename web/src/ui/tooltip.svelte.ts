// The page has one tooltip. Targets fill it, and Tooltip.svelte draws it.
export interface TooltipContent {
  anchor: Element;
  title: string;
  lines: string[];
  barred: string | null;
  /** A finger cannot see what a tooltip covers, so that one takes taps itself. */
  touched: boolean;
  /** What a second tap will do, if anything. */
  confirm: (() => void) | null;
  dismiss: () => void;
}

let content = $state.raw<TooltipContent | null>(null);

export const tooltip = {
  get content() {
    return content;
  },
  show(next: TooltipContent): void {
    content = next;
  },
  hide(): void {
    content = null;
  },
};
