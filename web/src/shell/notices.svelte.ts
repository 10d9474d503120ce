// Short messages at the foot of the page.
export interface Notice {
  message: string;
  error: boolean;
}

let notice = $state.raw<Notice | null>(null);
let waits = $state.raw<Notice[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;

export const notices = {
  get current() {
    return notice ?? waits.at(-1);
  },
  dismiss(): void {
    if (notice) notice = null;
    else waits = [];
  },
};

export function announce(message: string, error = false): void {
  notice = { message, error };
  clearTimeout(timer);
  timer = setTimeout(notices.dismiss, error ? 9000 : 3500);
}

/** Stays up for as long as the work takes. */
export function showWaiting(message: string, work: Promise<unknown>): void {
  const wait = { message, error: false };
  const end = () => (waits = waits.filter((other) => other !== wait));
  waits = [...waits, wait];
  work.then(end, end);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(error: unknown): void {
  announce(messageOf(error), true);
}
