import type { FastifyReply } from 'fastify';
import type { Envelope } from '#domain/platform/endpoint.ts';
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

export function sendError(reply: FastifyReply, error: unknown): void {
  const { code, status, message, problems } = toRefusal(error);
  if (status >= 500) reply.log.error({ err: error }, 'request failed');
  if (WORTH_WATCHING.has(code)) {
    const { request } = reply;
    reply.log.info(
      { code, route: request.routeOptions.url, ip: callerAddress(request) },
      'refused',
    );
  }
  const details = problems.map((each) => ({ ...each, message: describeProblem(each) }));
  const body: Envelope<never> = {
    response: null,
    errorMessage: { message, code, status, details },
  };
  if (code === 'RATE_LIMITED') reply.header('retry-after', problems[0]?.params.seconds);
  // The route may have begun to describe a file.
  reply.removeHeader('content-disposition').removeHeader('content-length');
  // Fastify would hang up on a body that it refuses, and a caller still sending would miss the reason.
  reply.removeHeader('connection');
  void reply.status(status).header('cache-control', 'no-store').type('application/json').send(body);
}
