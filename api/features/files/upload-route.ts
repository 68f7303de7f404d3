import type { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import { type RawRoute, rawRoute, type Route } from '#api/platform/http/route.ts';
import type { Attachment } from '#domain/files/contract.ts';
import { FILE_TOO_LARGE } from '#domain/files/vocabulary.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { parseInput } from '#domain/platform/validation.ts';

/** A route that takes a file as its body, and answers with an Attachment. */
export function uploadRoute<Query extends z.ZodObject>(
  definition: Pick<RawRoute, 'path' | 'summary' | 'keyScopes'> & { query: Query },
  store: (ctx: Context, upload: z.output<Query> & { bytes: Buffer }) => Promise<Attachment>,
): Route {
  return rawRoute({
    ...definition,
    method: 'POST',
    access: 'signedIn',
    body: { maxBytes: LIMITS.fileBytes, refuseLarger: () => new Refusal(FILE_TOO_LARGE) },
    produces: 'application/json',
    async handle(ctx, { query, body }) {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
      return {
        response: await store(ctx, { ...parseInput(definition.query, query), bytes }),
        errorMessage: null,
      };
    },
  });
}
