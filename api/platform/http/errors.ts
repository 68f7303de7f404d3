import type { FastifyBaseLogger, FastifyReply } from 'fastify';
import type { Envelope, ErrorMessage } from '#domain/platform/endpoint.ts';
import { describeProblem, type ErrorCode, problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import { callerAddress } from './caller.ts';

export const JSON_TOO_LARGE = problem('BODY_TOO_LARGE', null, {
  maxSize: `${LIMITS.jsonBodyBytes / MEGABYTE} MB`,
});

/** What an attack looks like in a log. */
const WORTH_WATCHING = new Set<ErrorCode>([
  'FORBIDDEN',
  'INVALID_CREDENTIALS',
  'LINK_INVALID',
  'RATE_LIMITED',
  'WRONG_PASSWORD',
]);

export function statusOf(error: unknown): number {
  const status = error instanceof Error && 'statusCode' in error ? error.statusCode : undefined;
  return typeof status === 'number' ? status : 500;
}

/** Fastify's own refusals carry a status; anything else is our fault, and says nothing about itself. */
function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const status = statusOf(error);
  if (status === 413) return new Refusal(JSON_TOO_LARGE);
  if (status === 415) return new Refusal('UNSUPPORTED_MEDIA_TYPE');
  return new Refusal(status < 500 ? 'BAD_REQUEST' : 'INTERNAL');
}

/** What the caller is told of an error. Faults, and the refusals worth watching, are logged. */
export function describeError(
  error: unknown,
  log: FastifyBaseLogger,
  source: { route?: string; ip: string },
): ErrorMessage {
  const { code, status, message, problems } = toRefusal(error);
  if (status >= 500) log.error({ err: error }, 'request failed');
  if (WORTH_WATCHING.has(code)) log.info({ code, ...source }, 'refused');
  const details = problems.map((each) => ({ ...each, message: describeProblem(each) }));
  return { message, code, status, details };
}

export function sendError(reply: FastifyReply, error: unknown): void {
  const { request } = reply;
  const source = { route: request.routeOptions.url, ip: callerAddress(request) };
  const errorMessage = describeError(error, reply.log, source);
  const { code, status, details } = errorMessage;
  const body: Envelope<never> = { response: null, errorMessage };
  if (code === 'RATE_LIMITED') reply.header('retry-after', details?.[0]?.params.seconds);
  // The route may have begun to describe a file.
  reply.removeHeader('content-disposition').removeHeader('content-length');
  // Fastify would hang up on a body that it refuses, and a caller still sending would miss the reason.
  reply.removeHeader('connection');
  void reply.status(status).header('cache-control', 'no-store').type('application/json').send(body);
}
