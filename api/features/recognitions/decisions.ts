import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { getEnrollment } from '../enrollments/queries/read.ts';
import { touchResult } from '../results/queries/write.ts';
import { getReleasedLocked } from '../results/release.ts';
import { upsertRecognition } from './queries.ts';

/** Without `credits`, all that were earned. */
export async function recognise(
  ctx: Context,
  { reason = null, ...input }: Versioned & { credits?: number; reason?: string | null },
): Promise<Enrollment> {
  const { enrollment, result } = await getReleasedLocked(ctx, 'recogniseCredits', input);
  const [{ id, applicantId }, { credits = result.credits }] = [enrollment, input];
  if (credits > result.credits)
    throw new Refusal(problem('MORE_THAN_EARNED', 'credits', { value: result.credits }));
  if (credits < result.credits && !reason) throw new Refusal(problem('REQUIRED', 'reason'));
  if (result.recognition?.credits === credits && result.recognition.reason === reason)
    return enrollment;

  const decidedAt = ctx.clock.now();
  await upsertRecognition(ctx, { enrollmentId: id, applicantId, credits, reason, decidedAt });
  await touchResult(ctx, id);
  await recordChange(ctx, {
    type: 'enrollment.recognitionRecorded',
    entityId: id,
    notify: { type: 'RecognitionRecorded', userIds: [applicantId] },
  });
  return getEnrollment(ctx, id);
}
