import { text } from '../shell/text';
import type {
  ChatLine,
  Crew,
  Replay,
  ReviewReport,
  Schemas,
  ServerInfo,
  TableSummary,
} from './types';

const TIMEOUT_MS = 45_000;

/** A refusal, or with the code `unreachable` no answer at all. Its message is for people. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

type Token = string | undefined;

/** A `body` that is a string is taken to be JSON already. */
async function send(method: string, path: string, body?: unknown, token?: Token) {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body !== undefined) headers.set('Content-Type', 'application/json');
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError('unreachable', text.errors.unreachable);
  });
  if (response.ok) return response;
  // A proxy in front of the server refuses in its own words.
  const problem: Partial<Schemas['Problem']> = await response.json().catch(() => ({}));
  throw new ApiError(
    problem.code ?? 'failed',
    problem.detail ?? text.errors.status(response.status),
  );
}

async function get<Answer>(path: string, token?: Token): Promise<Answer> {
  return (await send('GET', path, undefined, token)).json();
}

async function post<Answer>(path: string, body?: unknown, token?: Token): Promise<Answer> {
  return (await send('POST', path, body, token)).json();
}

/** A very long log comes in pages. Its revision is the first one's, so that no change is missed. */
async function wholeLog(path: string, seat: number | null, token?: Token): Promise<Schemas['Log']> {
  const page = (first: number) =>
    get<Schemas['Log']>(`${path}?first=${first}${seat === null ? '' : `&seat=${seat}`}`, token);
  const log = await page(0);
  while (log.next !== null) {
    const { entries, next } = await page(log.next);
    log.entries = log.entries.concat(entries);
    log.next = next;
  }
  return log;
}

const eyes = (seat: number | null) => (seat === null ? '' : `?seat=${seat}`);

export const server = {
  info: () => get<ServerInfo>('/server'),
  board: (game: string) => get<unknown>(`/games/${game}/board`),
  qr: (link: string) => post<Schemas['QrCode']>('/qr', { text: link }),
};

export const tables = {
  create: (body: Schemas['NewTable']) => post<Schemas['TableCreated']>('/tables', body),
  summaries: (ids: string[]) =>
    get<TableSummary[]>(`/tables?${new URLSearchParams(ids.map((id) => ['id', id]))}`),
  board: (id: string) => get<unknown>(`/tables/${id}/board`),
  log: (id: string, token: Token) => wholeLog(`/tables/${id}/log`, null, token),
  join: (id: string, body: Schemas['Join']) => post<Schemas['Joined']>(`/tables/${id}/join`, body),
  act: (id: string, body: Schemas['Move'], token: Token) =>
    post<Schemas['Accepted']>(`/tables/${id}/actions`, body, token),
  undo: (id: string, body: Schemas['Undo'], token: Token) =>
    post<Schemas['Accepted']>(`/tables/${id}/undo`, body, token),
  hint: (id: string, revision: number, token: Token) =>
    post<Schemas['Hints']>(`/tables/${id}/hint`, { revision }, token),
  rematch: (id: string, body: Schemas['Rematch'], token: Token) =>
    post<Schemas['Created']>(`/tables/${id}/rematch`, body, token),
  standIn: (id: string, seat: number, bot: string | null, token: Token) =>
    send('PUT', `/tables/${id}/seats/${seat}`, { bot }, token),
  rename: (id: string, name: string, token: Token) =>
    send('PUT', `/tables/${id}/name`, { name }, token),
  transfer: (id: string, token: Token) =>
    post<Schemas['Transfer']>(`/tables/${id}/transfer`, undefined, token),
  claim: (id: string, code: string) => post<Schemas['Claimed']>(`/tables/${id}/claim`, { code }),
  chat: (id: string) => get<ChatLine[]>(`/tables/${id}/chat`),
  say: (id: string, line: string, token: Token) =>
    send('POST', `/tables/${id}/chat`, { text: line }, token),
  remove: (id: string, token: Token) => send('DELETE', `/tables/${id}`, undefined, token),
};

export const replays = {
  upload: (record: string) => post<Schemas['Created']>('/replays', { record }),
  get: (id: string) => get<Replay>(`/replays/${id}`),
  frame: (id: string, step: number, seat: number | null) =>
    get<Schemas['ReplayFrame']>(`/replays/${id}/frames/${step}${eyes(seat)}`),
  log: (id: string, seat: number | null) => wholeLog(`/replays/${id}/log`, seat),
  remove: (id: string) => send('DELETE', `/replays/${id}`),
  recordAddress: (id: string) => `/api/replays/${id}/record`,
  startReview: (id: string) => post<ReviewReport>(`/replays/${id}/review`),
  review: (id: string) => get<ReviewReport>(`/replays/${id}/review`),
};

export const crews = {
  create: (game: string, name: string) => post<Crew>('/crews', { game, name }),
  get: (id: string) => get<Crew>(`/crews/${id}`),
  exportAddress: (id: string) => `/api/crews/${id}/export`,
  import: (file: string) => post<Crew>('/crews/import', file),
};
