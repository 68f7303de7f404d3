import type { Logger } from 'pino';
import { type Dispatcher, errors, Pool } from 'undici';
import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { parseInput } from '#domain/platform/validation.ts';
import type { BffConfig } from '../config.ts';
import { type Answer, readAnswer } from './answer.ts';

const CONNECTIONS = 128;
const CONNECT_TIMEOUT_MS = 5_000;
/** An import may take this much longer than a read, and giving up on it would not undo it. */
const COMMAND_PATIENCE = 8;
const LONG_QUERY = 8_000;
const PASSING_FAULTS = new Set([502, 503, 504]);

/** Calls an endpoint of the contract as the BFF's own caller. Throws a Refusal for any failure. */
export type CallApi = <Of extends Endpoint>(
  endpoint: Of,
  input: z.input<Of['input']>,
  bearer?: string,
) => Promise<z.output<Of['output']>>;

/** What is passed on from the caller. The BFF has no credential of its own. */
export type Forwarded = Record<
  'authorization' | 'cookie' | 'x-request-id' | 'x-forwarded-for',
  string | undefined
>;

export interface Upstream {
  pool: Dispatcher;
  /** The path of `API_URL`, which goes before every other. */
  basePath: string;
  /** `leaving` cancels the reads of a caller who has gone. */
  callerFor(headers: Forwarded, leaving?: AbortSignal): CallApi;
}

function toQueryString(input: object): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    for (const each of [value].flat()) {
      if (each !== null && each !== undefined) search.append(name, String(each));
    }
  }
  return `?${search.toString()}`;
}

function toRequest(
  { method, path, inputIn, input: schema }: Endpoint,
  input: unknown,
  headers: Forwarded,
): Dispatcher.RequestOptions {
  if (inputIn === 'query') {
    const query = toQueryString(input as object);
    // A server hangs up on an address that is too long, so the reason has to be found here.
    if (query.length > LONG_QUERY) parseInput(schema, input);
    return { method, path: path + query, headers };
  }
  return {
    method,
    path,
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(input),
  };
}

const isTimeout = (error: unknown): boolean =>
  error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError;

export function connectUpstream(
  { apiUrl, apiTimeoutMs }: Pick<BffConfig, 'apiUrl' | 'apiTimeoutMs'>,
  log: Logger,
): Upstream {
  const { origin, pathname } = new URL(apiUrl);
  const basePath = pathname.replace(/\/$/, '');
  const patience = apiTimeoutMs * COMMAND_PATIENCE;
  const pool = new Pool(origin, {
    connections: CONNECTIONS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    headersTimeout: patience,
    bodyTimeout: patience,
  });

  async function send(request: Dispatcher.RequestOptions): Promise<Answer> {
    const { statusCode: status, body } = await pool.request({
      ...request,
      path: basePath + request.path,
    });
    return { status, text: await body.text() };
  }

  /** Tries once more after a fault that may pass. Not after a timeout: that would double a heavy load. */
  async function read(request: Dispatcher.RequestOptions, signal?: AbortSignal): Promise<Answer> {
    const attempt = (): Promise<Answer> =>
      send({ ...request, signal, headersTimeout: apiTimeoutMs, bodyTimeout: apiTimeoutMs });
    const first = await attempt().catch((error: unknown) => {
      if (signal?.aborted || isTimeout(error)) throw error;
    });
    return first && !PASSING_FAULTS.has(first.status) ? first : attempt();
  }

  return {
    pool,
    basePath,
    callerFor:
      (headers, leaving) =>
      async <Of extends Endpoint>(endpoint: Of, input: unknown, bearer?: string) => {
        const about = { reqId: headers['x-request-id'], path: endpoint.path };
        const request = toRequest(
          endpoint,
          input,
          bearer ? { ...headers, authorization: `Bearer ${bearer}` } : headers,
        );
        try {
          const answer = await (endpoint.method === 'GET' ? read(request, leaving) : send(request));
          log.debug({ ...about, status: answer.status }, 'upstream');
          return readAnswer<Of['output']>(answer, endpoint.output);
        } catch (error) {
          const refusal = error instanceof Refusal ? error : new Refusal('UNAVAILABLE');
          if (refusal.status > 500 && !leaving?.aborted)
            log.error({ ...about, err: error }, 'upstream failed');
          throw refusal;
        }
      },
  };
}
