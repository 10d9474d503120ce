// One request, sent again until it is answered. Its key lets the server do it only once.
import { text } from '../shell/text';
import type { Schemas } from './types';

const FIRST_READ_MS = 15_000;
const FIRST_WRITE_MS = 3000;
const LONGEST_TRY_MS = 45_000;
/** A slow phone's line, so that a file is given the time that it needs. */
const BYTES_A_MS = 20;
const READ_PAUSES_MS = [300, 1000];
const WRITE_PAUSES_MS = [300, 700, 1500, 3000, 4000];
const KEY_KEPT_MS = 600_000;
const GATEWAY_FAILURES = [502, 503, 504];

/** A refusal, or with the code `unreachable` no answer at all. Its message is for people. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** For `catch`: takes a refusal with one of these codes for an answer of null. */
export function except(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof ApiError && codes.includes(error.code)) return null;
    throw error;
  };
}

export interface Options {
  /** A seat's or a host's. A player's is in a cookie. */
  token?: string;
  /** Keeps trying until this is aborted, in place of giving up after a few tries. */
  until?: AbortSignal;
  /** The server takes a while over it. */
  slow?: boolean;
}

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

/** The answer, or null if none came. A refusal is thrown. */
async function attempt(path: string, init: RequestInit, ms: number) {
  let response: Response, body: string;
  try {
    response = await fetch(`/api${path}`, { ...init, signal: AbortSignal.timeout(ms) });
    body = await response.text();
  } catch {
    return null;
  }
  const served = response.headers.get('wayfare-client');
  // Without that header, it is a proxy in front of the server that speaks.
  if (served === null) {
    if (GATEWAY_FAILURES.includes(response.status)) return null;
    if (!response.ok) throw new ApiError('failed', text.errors.status(response.status));
  } else if (served !== (build ??= served)) hooks.outdated?.();
  const answer = body ? JSON.parse(body) : undefined;
  if (response.ok) return { answer };
  const { code, detail }: Schemas['Problem'] = answer;
  throw new ApiError(code, detail);
}

/** A `body` that is a string is taken to be JSON already. */
export async function request<Answer = void>(
  method: string,
  path: string,
  body?: unknown,
  { token, until, slow }: Options = {},
): Promise<Answer> {
  const json = typeof body === 'string' ? body : JSON.stringify(body);
  const reading = method === 'GET';
  const change = `${method} ${path} ${json}`;
  const key = reading ? null : keyFor(change);
  // What was made unawares may now be deleted, and then asking again is meant to make another.
  if (method === 'DELETE') unanswered.clear();
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (key) headers.set('Idempotency-Key', key);
  if (json) headers.set('Content-Type', 'application/json');
  const pauses = reading ? READ_PAUSES_MS : WRITE_PAUSES_MS;

  function send(tries: number) {
    const ms = Math.min((reading || slow ? FIRST_READ_MS : FIRST_WRITE_MS) * tries, LONGEST_TRY_MS);
    return attempt(path, { method, headers, body: json }, ms + (json?.length ?? 0) / BYTES_A_MS);
  }

  async function sendAgain(): Promise<Answer> {
    for (let tries = 1; until || tries <= pauses.length; tries++) {
      await new Promise((resume) => setTimeout(resume, pauses[tries - 1] ?? pauses.at(-1)));
      if (until?.aborted) break;
      // Being told to slow down says nothing of the try before.
      const result = await send(tries + 1).catch(except('too_fast'));
      if (result) return result.answer;
    }
    if (key && method === 'POST' && !until) unanswered.set(change, { key, at: Date.now() });
    throw new ApiError('unreachable', reading ? text.errors.unreachable : text.errors.unanswered);
  }

  const first = await send(1);
  if (first) return first.answer;
  const later = sendAgain();
  if (!reading && !until) hooks.retrying?.(later);
  return later;
}
