// Alfred's last turn, kept so that it can be read again. A reload brings no events, so the tab
// stores them.
import type { Frame, GameEvent, View } from '../types';

const KEY = 'wayfare.alfred.v1';

/** No two of his turns in a game have the same round and number of workers out. */
function turnOf({ round, alfred }: View): string {
  const used = alfred?.workers.filter(
    ({ number, spot }) => spot || alfred.resting.includes(number),
  );
  return `${location.pathname} ${round} ${used?.length} ${alfred?.card}`;
}

/** The events of his last turn, or none if this tab has not seen it. */
export function recall({ events, view }: Frame): GameEvent[] {
  const start = events.findIndex(({ kind }) => ['alfred_reshuffled', 'alfred_drew'].includes(kind));
  const fresh = start < 0 ? [] : events.slice(start);
  try {
    if (fresh.length) sessionStorage.setItem(KEY, JSON.stringify({ [turnOf(view)]: fresh }));
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}')[turnOf(view)] ?? [];
  } catch {
    return fresh;
  }
}
