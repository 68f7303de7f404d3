import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { type Dispatcher, errors, Pool } from 'undici';
import type { z } from 'zod';
import { IDEMPOTENCY_HEADER } from '#common/idempotency.ts';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { parseInput } from '#domain/platform/validation.ts';
import type { BffConfig } from '../config.ts';
import { type Answer, readAnswer } from './answer.ts';
import { bundling, type Send } from './bundles.ts';
import { commandKeys } from './command-keys.ts';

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
export type Forwarded = Partial<
  Record<
    | 'authorization'
    | 'cookie'
    | 'x-request-id'
    | 'x-forwarded-for'
    | 'user-agent'
    | typeof IDEMPOTENCY_HEADER,
    string
  >
>;

export interface Upstream {
  pool: Dispatcher;
  /** For what is streamed through at the pace of the caller's own connection. */
  filePool: Dispatcher;
  /** The path of `API_URL`, which goes before every other. */
  basePath: string;
  /** `signal` cancels the reads of a caller who has gone. */
  callerFor(headers: Forwarded, signal?: AbortSignal): CallApi;
  close(): Promise<void>;
}

function addressOf({ path, input: schema }: Endpoint, input: object): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    for (const each of Array.isArray(value) ? value : [value]) {
      if (each !== null && each !== undefined) search.append(name, String(each));
    }
  }
  const query = search.toString();
  // A server hangs up on an address that is too long, so the reason has to be found here.
  if (query.length > LONG_QUERY) parseInput(schema, input);
  return `${path}?${query}`;
}

const isTimeout = (error: unknown): boolean =>
  error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError;

/** A proxy's page of HTML is an answer, which its status explains. A broken connection is none. */
function unlessMalformed(error: unknown): undefined {
  if (!(error instanceof SyntaxError)) throw error;
}

/** Tries once more after a fault that may pass. Not after a timeout: that would double a heavy load. */
async function withRetry(read: Send, address: string, signal?: AbortSignal): Promise<Answer> {
  try {
    const first = await read(address);
    if (!PASSING_FAULTS.has(first.status)) return first;
  } catch (error) {
    if (signal?.aborted || isTimeout(error)) throw error;
  }
  return read(address);
}

export function connectUpstream(
  { apiUrl, apiTimeoutMs }: Pick<BffConfig, 'apiUrl' | 'apiTimeoutMs'>,
  log: Logger,
): Upstream {
  const { origin, pathname } = new URL(apiUrl);
  const basePath = pathname.replace(/\/$/, '');
  const patience = apiTimeoutMs * COMMAND_PATIENCE;
  const options = {
    connections: CONNECTIONS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    headersTimeout: patience,
    bodyTimeout: patience,
  };
  // Two pools, so that in a rush for places no read queues behind the commands.
  const [pool, commandPool] = [new Pool(origin, options), new Pool(origin, options)];
  // Not limited in number: each stands for a caller's connection, and a slow one must hold up no other.
  const filePool = new Pool(origin, { ...options, connections: null });

  const sender =
    (through: Pool, headers: Forwarded, signal?: AbortSignal): Send =>
    async (path, sent) => {
      const timeoutMs = through === pool ? apiTimeoutMs : patience;
      const { statusCode: status, body } = await through.request({
        method: sent ? 'POST' : 'GET',
        path: basePath + path,
        headers: sent ? { ...headers, 'content-type': 'application/json' } : headers,
        body: sent && JSON.stringify(sent),
        headersTimeout: timeoutMs,
        bodyTimeout: timeoutMs,
        signal,
      });
      return { status, body: await body.json().catch(unlessMalformed) };
    };

  function callerFor(headers: Forwarded, signal?: AbortSignal): CallApi {
    // Each read in flight listens to it, and a query may make many.
    if (signal) setMaxListeners(0, signal);
    const bundled = bundling(sender(pool, headers, signal));
    const nextKey = commandKeys(headers[IDEMPOTENCY_HEADER]);

    function answerOf(endpoint: Endpoint, input: object, bearer?: string): Promise<Answer> {
      const sent = bearer ? { ...headers, authorization: `Bearer ${bearer}` } : headers;
      if (endpoint.method === 'POST') {
        const command = sender(commandPool, { ...sent, [IDEMPOTENCY_HEADER]: nextKey() });
        return endpoint.inputIn === 'query'
          ? command(addressOf(endpoint, input), {})
          : command(endpoint.path, input);
      }
      const read = bearer || endpoint.waitsForWorker ? sender(pool, sent, signal) : bundled;
      return withRetry(read, addressOf(endpoint, input), signal);
    }

    return async <Of extends Endpoint>(endpoint: Of, input: unknown, bearer?: string) => {
      const about = { reqId: headers['x-request-id'], path: endpoint.path };
      try {
        const answer = await answerOf(endpoint, input as object, bearer);
        log.debug({ ...about, status: answer.status }, 'upstream');
        return readAnswer<Of['output']>(answer, endpoint.output);
      } catch (error) {
        const refusal = error instanceof Refusal ? error : new Refusal('UNAVAILABLE');
        if (refusal.status > 500 && !signal?.aborted)
          log.error({ ...about, err: error }, 'upstream failed');
        throw refusal;
      }
    };
  }

  async function close(): Promise<void> {
    await Promise.all([pool.close(), commandPool.close(), filePool.close()]);
  }

  return { pool, filePool, basePath, callerFor, close };
}
