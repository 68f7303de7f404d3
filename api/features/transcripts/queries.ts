import type { Context } from '#api/platform/context.ts';
import { transcriptPath } from '#domain/transcripts/code.ts';
import type { TranscriptCheck } from '#domain/transcripts/contract.ts';

/** The code cannot be guessed, so whoever has it was given it. A replaced one tells nothing more. */
export async function checkCode(
  { db, config }: Context,
  code: string,
): Promise<TranscriptCheck | null> {
  const result = await db
    .selectFrom('results')
    .select(['isPassed', 'mark', 'credits', 'particulars'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (result?.particulars) {
    const { particulars, ...outcome } = result;
    const url = config.publicUrl + transcriptPath(code);
    return { transcript: { ...particulars, ...outcome, url }, replacedAt: null };
  }
  const correction = await db
    .selectFrom('resultCorrections')
    .select('correctedAt')
    .where('code', '=', code)
    .executeTakeFirst();
  return correction ? { transcript: null, replacedAt: correction.correctedAt } : null;
}
