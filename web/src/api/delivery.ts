// The client's `fetch`: one request, sent again until it is answered. Its key lets the server do it only once.
import { t } from '../i18n';
import { ApiError, except } from './errors';

const FIRST_READ_MS = 15_000;
const FIRST_WRITE_MS = 3000;
const LONGEST_TRY_MS = 45_000;
/** A slow phone's line, so that a file is given the time that it needs. */
const BYTES_A_MS = 20;
const READ_PAUSES_MS = [300, 1000];
const WRITE_PAUSES_MS = [300, 700, 1500, 3000, 4000];
const KEY_KEPT_MS = 600_000;
const GATEWAY_FAILURES = [502, 503, 504];

export const hooks: {
  /** Called with a change that is being sent again. */
  retrying?: (change: Promise<unknown>) => void;
  /** Called when the server has a newer client than this one. */
  outdated?: () => void;
} = {};

/** The keys of POSTs that were given up on, for when the person tries the same one again. */
const unanswered = new Map<string, { key: string; at: number }>();
let build: string | null = null;

function keyFor(change: string): string {
  const earlier = unanswered.get(change);
  unanswered.delete(change);
  if (earlier && Date.now() - earlier.at < KEY_KEPT_MS) return earlier.key;
  // `randomUUID` does not exist on plain http, which is how a LAN is served.
  return crypto.getRandomValues(new Uint32Array(6)).join('-');
}

/** The answer, read to its end, or null if none came. A refusal is thrown. */
async function attempt(url: string, init: RequestInit, ms: number): Promise<Response | null> {
  let response: Response, body: string;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(ms) });
    body = await response.text();
  } catch {
    return null;
  }
  const { ok, status } = response;
  const served = response.headers.get('wayfare-client');
  // Without that header, it is a proxy in front of the server that speaks.
  if (served === null) {
    if (GATEWAY_FAILURES.includes(status)) return null;
    if (!ok) throw new ApiError('failed', t('error-status', { status }));
  } else if (served !== (build ??= served)) hooks.outdated?.();
  if (!ok) throw ApiError.of(JSON.parse(body));
  return new Response(body || null, { status });
}

export async function deliver(
  request: Request,
  { until, slow }: { until?: AbortSignal; slow?: boolean } = {},
): Promise<Response> {
  const { method, url, headers } = request;
  const reading = method === 'GET';
  const body = reading ? '' : await request.text();
  const change = `${method} ${url} ${body}`;
  const key = reading ? null : keyFor(change);
  // What was made unawares may now be deleted, and then asking again is meant to make another.
  if (method === 'DELETE') unanswered.clear();
  if (key) headers.set('Idempotency-Key', key);
  const pauses = reading ? READ_PAUSES_MS : WRITE_PAUSES_MS;

  function send(tries: number) {
    const ms = Math.min((reading || slow ? FIRST_READ_MS : FIRST_WRITE_MS) * tries, LONGEST_TRY_MS);
    return attempt(url, { method, headers, body: body || null }, ms + body.length / BYTES_A_MS);
  }

  async function sendAgain(): Promise<Response> {
    for (let tries = 1; until || tries <= pauses.length; tries++) {
      await new Promise((resume) => setTimeout(resume, pauses[tries - 1] ?? pauses.at(-1)));
      if (until?.aborted) break;
      // Being told to slow down says nothing of the try before.
      const answer = await send(tries + 1).catch(except('too_fast'));
      if (answer) return answer;
    }
    if (key && method === 'POST' && !until) unanswered.set(change, { key, at: Date.now() });
    throw new ApiError('unreachable', reading ? t('error-unreachable') : t('error-unanswered'));
  }

  const first = await send(1);
  if (first) return first;
  const later = sendAgain();
  if (!reading && !until) hooks.retrying?.(later);
  return later;
}
