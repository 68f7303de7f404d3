import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import type { Context } from '../context.ts';

export interface Served {
  method: string;
  route: string;
  status: number;
  ms: number;
}

export interface Call {
  /** The bearer token as it was sent, for the routes that give it a meaning of their own. */
  bearer: string | null;
  /** The caller's own address, not the BFF's. A raw route gets it from `callerAddress`. */
  ip: string;
  cookies: string | undefined;
  userAgent: string | undefined;
  idempotencyKey: string | undefined;
  /** Checks the token once more, which spends one more of a service key's calls. */
  authenticateAgain: () => Promise<unknown>;
  /** Counts and logs a part of this request as if it had come alone. */
  observe: (served: Served) => void;
}

interface RouteOptions {
  /** A command runs in one transaction unless it opens its own, to keep slow work outside it. */
  ownTransaction?: boolean;
  /** For a read that comes as a POST, whose answer must never be an earlier one's. */
  onlyReads?: boolean;
  /** Treats every caller as a visitor, so that a stale token does not stand in the way. */
  ignoresSession?: boolean;
  /** Lets through a caller whose password is temporary, whom every other command refuses. */
  takesTemporaryPassword?: boolean;
  /** For a dangerous command: a caller who has a second factor must have shown it lately. */
  needsFreshProof?: boolean;
}

/** Implements an endpoint of the contract: input is parsed, and output checked and wrapped. */
export interface ContractRoute extends RouteOptions {
  kind: 'contract';
  endpoint: Endpoint;
  handle(ctx: Context, input: unknown, call: Call): Promise<unknown>;
}

/** A route whose request or response is not our JSON envelope, such as a file or a redirect. */
export interface RawRoute {
  kind: 'raw';
  method: 'GET' | 'POST';
  /** With parameters as `:name`. */
  path: string;
  summary: string;
  access: Endpoint['access'];
  keyScopes?: Endpoint['keyScopes'];
  query?: z.ZodObject;
  /** Takes a body of any type, as a Buffer, and refuses a larger one in this way. */
  body?: { maxBytes: number; refuseLarger: () => Error };
  produces: string;
  demoOnly?: boolean;
  handle(
    ctx: Context,
    request: FastifyRequest<{ Params: Record<string, string> }>,
    reply: FastifyReply,
  ): Promise<unknown>;
}

export type Route = ContractRoute | RawRoute;

/** Whether it takes an Idempotency-Key. Of the raw routes, only uploads do. */
export function isCommand(of: Route): boolean {
  return of.kind === 'contract'
    ? of.endpoint.method === 'POST' && !of.onlyReads
    : of.method === 'POST' && of.access === 'signedIn';
}

export function route<Input extends z.ZodType, Output extends z.ZodType>(
  endpoint: Endpoint<Input, Output>,
  handle: (
    ctx: Context,
    input: z.output<Input>,
    call: Call,
  ) => Promise<z.output<Output> extends null ? void : z.output<Output>>,
  options: RouteOptions = {},
): Route {
  return { kind: 'contract', endpoint, handle, ...options };
}

export function rawRoute(definition: Omit<RawRoute, 'kind'>): Route {
  return { kind: 'raw', ...definition };
}
