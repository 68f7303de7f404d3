import type { Logger } from 'pino';
import { type Dispatcher, Pool } from 'undici';
import { z } from 'zod';
import { type Endpoint, errorMessageSchema, type ErrorMessage } from '#domain/platform/endpoint.ts';
import { isErrorCode, problem, Refusal } from '#domain/platform/errors.ts';

const TIMEOUTS = { connectTimeout: 5_000, headersTimeout: 35_000, bodyTimeout: 35_000 };
const CONNECTIONS = 128;

const envelopeSchema = z.object({
  response: z.unknown(),
  errorMessage: errorMessageSchema.nullish(),
});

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
  callerFor(headers: Forwarded): CallApi;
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

function toRefusal({ code, details }: ErrorMessage): Refusal {
  const [first, ...others] = (details ?? [{ code, field: null, params: {} }]).flatMap((each) =>
    isErrorCode(each.code) ? [problem(each.code, each.field, each.params)] : [],
  );
  return new Refusal(first ?? 'INTERNAL', ...others);
}

export function connectUpstream(apiUrl: string, log: Logger): Upstream {
  const { origin, pathname } = new URL(apiUrl);
  const pool = new Pool(origin, { connections: CONNECTIONS, ...TIMEOUTS });
  const basePath = pathname.replace(/\/$/, '');

  async function exchange(
    { method, path, inputIn }: Endpoint,
    input: unknown,
    headers: Forwarded,
  ): Promise<string> {
    const request =
      inputIn === 'query'
        ? { path: basePath + path + toQueryString(input as object), headers }
        : {
            path: basePath + path,
            headers: { ...headers, 'content-type': 'application/json' },
            body: JSON.stringify(input),
          };
    try {
      const { statusCode: status, body } = await pool.request({ method, ...request });
      log.debug({ reqId: headers['x-request-id'], path, status }, 'upstream');
      return await body.text();
    } catch (error) {
      log.error({ reqId: headers['x-request-id'], path, err: error }, 'upstream unreachable');
      throw new Refusal('UNAVAILABLE');
    }
  }

  return {
    pool,
    basePath,
    callerFor:
      (headers) =>
      async <Of extends Endpoint>(endpoint: Of, input: unknown, bearer?: string) => {
        const sent = bearer ? { ...headers, authorization: `Bearer ${bearer}` } : headers;
        const { response, errorMessage } = envelopeSchema.parse(
          JSON.parse(await exchange(endpoint, input, sent)),
        );
        if (errorMessage) throw toRefusal(errorMessage);
        return endpoint.output.parse(response) as z.output<Of['output']>;
      },
  };
}
