// The server's routes. Paths, bodies and answers are checked against the generated types.
import createClient from 'openapi-fetch';
import type { ClientPathsWithMethod, FetchOptions, MethodResponse } from 'openapi-fetch';
import { deliver } from './delivery';
import type { paths } from './schema';
import type { Schemas } from './types';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Client = typeof client;
/** Options may be left out where the route needs none of them. */
type Given<Options> = object extends Options ? [options?: Options] : [options: Options];

const client = createClient<paths>({ fetch: (request) => deliver(request) });

/** `deliver` throws every refusal, so a call that returns has its data. */
function caller<Verb extends Method>(method: Verb) {
  return async <Path extends ClientPathsWithMethod<Client, Verb>>(
    path: Path,
    ...options: Given<FetchOptions<paths[Path][Verb]>>
  ) => {
    const { data } = await client.request(method, path, ...(options as unknown as [never]));
    return data as MethodResponse<Client, Verb, Path>;
  };
}

export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),
};

export const byId = (id: string) => ({ params: { path: { id } } });

/** For a request that the server takes a while over. */
export const slowly = { fetch: (request: Request) => deliver(request, { slow: true }) };

/** Keeps trying until this is aborted, in place of giving up after a few tries. */
export const until = (signal: AbortSignal) => ({
  fetch: (request: Request) => deliver(request, { until: signal }),
});

/** A very long log comes in pages. Its revision is the first one's, so that no change is missed. */
export async function wholeLog(page: (first: number) => Promise<Schemas['Log']>) {
  const log = await page(0);
  while (log.next !== null) {
    const { entries, next } = await page(log.next);
    log.entries = log.entries.concat(entries);
    log.next = next;
  }
  return log;
}
