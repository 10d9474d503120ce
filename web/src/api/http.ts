// The server's routes.
import { except, request, type Options } from './request';
import type {
  ChatLine,
  Crew,
  Me,
  OwnTable,
  Replay,
  ReviewReport,
  Schemas,
  ServerInfo,
  TableSummary,
} from './types';

const get = <Answer>(path: string, token?: string) =>
  request<Answer>('GET', path, undefined, { token });
const post = <Answer = void>(path: string, body?: unknown, options?: Options) =>
  request<Answer>('POST', path, body, options);
const put = <Answer = void>(path: string, body?: unknown) => request<Answer>('PUT', path, body);
/** An earlier try may have worked, and only its answer been lost. */
const remove = (path: string, ...gone: string[]) =>
  request('DELETE', path).catch(except('not_found', ...gone));

/** A very long log comes in pages. Its revision is the first one's, so that no change is missed. */
async function wholeLog(path: string, seat: number | null): Promise<Schemas['Log']> {
  const page = (first: number) =>
    get<Schemas['Log']>(`${path}?first=${first}${seat === null ? '' : `&seat=${seat}`}`);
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
  qr: (link: string) => post<Schemas['QrCode']>('/qr', { text: link }, { slow: true }),
};

export const players = {
  create: (name: string) => post('/players', { name }),
  ownerOf: (code: string) => post<Schemas['Named']>('/devices/preview', { code }),
  signIn: (body: Schemas['SignIn']) => post('/devices', body, { slow: true }),
};

export const my = {
  profile: () => get<Me>('/me').catch(except('bad_token')),
  change: (body: Schemas['ChangePlayer']) => request<Me>('PATCH', '/me', body),
  erase: () => request('DELETE', '/me', undefined, { slow: true }).catch(except('bad_token')),
  exportAddress: '/api/me/export',
  tables: (limit: number, offset = 0) =>
    get<OwnTable[]>(`/me/tables?limit=${limit}&offset=${offset}`),
  table: (id: string) => get<OwnTable>(`/me/tables/${id}`).catch(except('not_found', 'bad_token')),
  changeTable: (id: string, body: Schemas['ChangePlace']) =>
    request('PATCH', `/me/tables/${id}`, body),
  addCrew: (id: string) => put(`/me/crews/${id}`),
  removeCrew: (id: string) => remove(`/me/crews/${id}`),
  adopt: (body: Schemas['Adoption']) =>
    post<Schemas['Adopted']>('/me/adoptions', body, { slow: true }),
  pairing: () => post<Schemas['Pairing']>('/me/pairings'),
  recovery: () => post<Schemas['Code']>('/me/recovery'),
  devices: () => get<Schemas['DeviceListing'][]>('/me/devices'),
  signOut: (device: string) => remove(`/me/devices/${device}`, 'bad_token'),
  subscribe: (body: Schemas['Subscription']) => put('/me/push', body),
  unsubscribe: () => remove('/me/push', 'bad_token'),
};

export const tables = {
  create: (body: Schemas['NewTable']) => post<Schemas['TableCreated']>('/tables', body),
  summaries: (ids: string[]) =>
    get<TableSummary[]>(`/tables?${new URLSearchParams(ids.map((id) => ['id', id]))}`),
  view: (id: string, token: string) => get<Schemas['TableView']>(`/tables/${id}`, token),
  board: (id: string) => get<unknown>(`/tables/${id}/board`),
  log: (id: string) => wholeLog(`/tables/${id}/log`, null),
  join: (id: string, body: Schemas['Join']) => post<Schemas['Joined']>(`/tables/${id}/join`, body),
  act: (id: string, body: Schemas['Move'], until: AbortSignal) =>
    post<Schemas['Accepted']>(`/tables/${id}/actions`, body, { until }),
  undo: (id: string, body: Schemas['Undo'], until: AbortSignal) =>
    post<Schemas['Accepted']>(`/tables/${id}/undo`, body, { until }),
  hint: (id: string, revision: number) =>
    post<Schemas['Hints']>(`/tables/${id}/hint`, { revision }, { slow: true }),
  rematch: (id: string, body: Schemas['Rematch']) =>
    post<Schemas['Created']>(`/tables/${id}/rematch`, body),
  standIn: (id: string, seat: number, bot: string | null) =>
    put(`/tables/${id}/seats/${seat}`, { bot }),
  free: (id: string, seat: number) => request('DELETE', `/tables/${id}/seats/${seat}`),
  resign: (id: string, seat: number) => post(`/tables/${id}/resign`, { seat }),
  nudge: (id: string) => post(`/tables/${id}/nudge`),
  rename: (id: string, name: string) => put(`/tables/${id}/name`, { name }),
  retitle: (id: string, title: string | null) => put(`/tables/${id}/title`, { title }),
  transfer: (id: string, seat: number) => post<Schemas['Code']>(`/tables/${id}/transfer`, { seat }),
  claim: (id: string, code: string) => post<Schemas['Claimed']>(`/tables/${id}/claim`, { code }),
  chat: (id: string) => get<ChatLine[]>(`/tables/${id}/chat`),
  say: (id: string, line: string) => post<ChatLine>(`/tables/${id}/chat`, { text: line }),
  remove: (id: string) => remove(`/tables/${id}`),
};

export const replays = {
  upload: (record: string) => post<Schemas['Created']>('/replays', { record }, { slow: true }),
  get: (id: string) => get<Replay>(`/replays/${id}`),
  frame: (id: string, step: number, seat: number | null) =>
    get<Schemas['ReplayFrame']>(`/replays/${id}/frames/${step}${eyes(seat)}`),
  log: (id: string, seat: number | null) => wholeLog(`/replays/${id}/log`, seat),
  remove: (id: string) => remove(`/replays/${id}`),
  recordAddress: (id: string) => `/api/replays/${id}/record`,
  startReview: (id: string) => post<ReviewReport>(`/replays/${id}/review`),
  review: (id: string) => get<ReviewReport>(`/replays/${id}/review`),
};

export const crews = {
  create: (game: string, name: string) => post<Crew>('/crews', { game, name }),
  get: (id: string) => get<Crew>(`/crews/${id}`),
  rename: (id: string, name: string) => put<Crew>(`/crews/${id}/name`, { name }),
  exportAddress: (id: string) => `/api/crews/${id}/export`,
  import: (file: string) => post<Crew>('/crews/import', file),
};
