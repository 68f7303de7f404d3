import contentDisposition from 'content-disposition';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { FILE_TOO_LARGE } from '#domain/files/vocabulary.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { UI_LANGUAGES } from '#domain/platform/languages.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { bakedImagePath, certificatePath } from './credentials/addresses.ts';
import { bakePng } from './credentials/png.ts';
import { pngOf, printedBrand } from './pictures.ts';
import { type AssertionRecord, findCredentials, getAssertion } from './queries/read.ts';
import { certificateDrawing } from './tasks.ts';
import { verifyFile } from './verification.ts';

/** Each of these routes is public and takes real work. */
const BADGE_FILES = { name: 'badge downloads and checks', max: 2_000, windowMs: 15 * MINUTE };

const certificateInput = z.object({
  language: z.enum(UI_LANGUAGES).default('en').describe('The language of its wording.'),
});

async function requestedAssertion(
  ctx: Context,
  request: FastifyRequest<{ Params: Record<string, string> }>,
): Promise<AssertionRecord> {
  const { id = '' } = request.params;
  if (kindOfId(id) !== 'Assertion') throw new Refusal('NOT_FOUND');
  await spendAllowance(ctx, BADGE_FILES, callerAddress(request));
  return getAssertion(ctx, id);
}

const attachment = ({ name }: AssertionRecord, extension: string): string =>
  contentDisposition(`${name.replace(/[/\\]/g, '-')}.${extension}`);

export const BADGE_FILE_ROUTES = [
  rawRoute({
    method: 'GET',
    path: bakedImagePath(':id'),
    summary: 'An assertion’s image, with its credential baked in.',
    access: 'public',
    produces: 'image/png',
    async handle(ctx, request, reply) {
      const assertion = await requestedAssertion(ctx, request);
      const { credential } = foundOne(await findCredentials(ctx, [assertion.id]));
      const run = workerOf(ctx, callerAddress(request));
      const png = bakePng(await pngOf(ctx, run, assertion), JSON.stringify(credential));
      reply.header('content-disposition', attachment(assertion, 'png'));
      return png;
    },
  }),
  rawRoute({
    method: 'GET',
    path: certificatePath(':id'),
    summary:
      'A printable certificate, with a QR code of the assertion’s page. A revoked assertion has none.',
    access: 'public',
    query: certificateInput,
    produces: 'application/pdf',
    async handle(ctx, request, reply) {
      const { language } = parseInput(certificateInput, request.query);
      const assertion = await requestedAssertion(ctx, request);
      if (assertion.revokedAt) throw new Refusal('ASSERTION_REVOKED');
      const run = workerOf(ctx, callerAddress(request));
      const { credential } = foundOne(await findCredentials(ctx, [assertion.id]));
      const pdf = await run(certificateDrawing, assertion, {
        credential: JSON.stringify(credential),
        image: await pngOf(ctx, run, assertion),
        brand: await printedBrand(ctx, run, language),
        pageUrl: `${ctx.config.publicUrl}/badge/${assertion.id}`,
        language,
      });
      reply
        .header('content-disposition', attachment(assertion, 'pdf'))
        .header('cache-control', 'no-store');
      return pdf;
    },
  }),
  rawRoute({
    method: 'POST',
    path: '/credentials/verify',
    summary:
      'Checks the JSON, PNG or SVG badge, or our PDF certificate, in the body, without using the network. Answers with `status` and `reason`.',
    access: 'public',
    body: { maxBytes: LIMITS.fileBytes, refuseLarger: () => new Refusal(FILE_TOO_LARGE) },
    produces: 'application/json',
    async handle(ctx, request) {
      await spendAllowance(ctx, BADGE_FILES, callerAddress(request));
      return verifyFile(
        ctx,
        workerOf(ctx, callerAddress(request)),
        Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
      );
    },
  }),
];
