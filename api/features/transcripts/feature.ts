import contentDisposition from 'content-disposition';
import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { translator } from '#api/platform/i18n.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { found } from '#domain/platform/errors.ts';
import { UI_LANGUAGES } from '#domain/platform/languages.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { readCode, transcriptPath } from '#domain/transcripts/code.ts';
import { transcriptEndpoints } from '#domain/transcripts/contract.ts';
import { printedBrand } from '../assertions/pictures.ts';
import { checkCode } from './queries.ts';
import { transcriptDrawing } from './task.ts';

const DOWNLOADS = { name: 'transcript downloads', max: 2_000, windowMs: 15 * MINUTE };

const query = z.object({
  language: z.enum(UI_LANGUAGES).default('en').describe('The language of its wording.'),
});

export const transcripts: Feature = {
  routes: [
    route(transcriptEndpoints.check, (ctx, { code }) => checkCode(ctx, readCode(code))),
    rawRoute({
      method: 'GET',
      path: transcriptPath(':code'),
      summary: 'The transcript of a released result. One that a correction has replaced is gone.',
      access: 'public',
      query,
      produces: 'application/pdf',
      async handle(ctx, request, reply) {
        const { language } = parseInput(query, request.query);
        const [code, caller] = [readCode(request.params.code ?? ''), callerAddress(request)];
        await spendAllowance(ctx, DOWNLOADS, caller);
        const transcript = found((await checkCode(ctx, code))?.transcript);
        const run = workerOf(ctx, caller);
        const pdf = await run(transcriptDrawing, transcript, {
          code,
          brand: await printedBrand(ctx, run, language),
          publicUrl: ctx.config.publicUrl,
          language,
        });
        const title = `${translator('transcript', language)('title')} - ${transcript.studentName}`;
        reply
          .header('content-disposition', contentDisposition(`${title.replace(/[/\\]/g, '-')}.pdf`))
          .header('cache-control', 'private, no-store');
        return pdf;
      },
    }),
  ],
};
