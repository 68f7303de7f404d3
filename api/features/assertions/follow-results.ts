import type { ChangesHandler, Context, Job } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { gradeProblems } from '#domain/assertions/grades.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { type EnrollmentRecord, findEnrollments } from '../enrollments/queries/read.ts';
import { findAccount } from '../users/queries.ts';
import { getIssuableBadge } from './issue.ts';
import { findContradicted } from './queries/results.ts';
import { reissueAssertion, revokeAssertion } from './revocation.ts';

async function maySignAgain(ctx: Context, enrollment: EnrollmentRecord): Promise<boolean> {
  const { activity, issuedGrades, releasedResult } = enrollment;
  if (!releasedResult?.isPassed || gradeProblems(issuedGrades ?? [], activity.sdgs).length > 0)
    return false;
  try {
    await getIssuableBadge(ctx, activity);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A badge that says other than the result is signed anew or, where it cannot be, revoked. */
export const alignBadge: Job<{ activityId: string; enrollmentId: string }> = {
  name: 'align-badge',
  run: (ctx, { activityId, enrollmentId }) =>
    ctx.transaction(async () => {
      await getActivityLocked(ctx, activityId);
      const [contradicted] = await findContradicted(ctx, [enrollmentId]);
      const [enrollment] = await findEnrollments(ctx, [enrollmentId]);
      if (!contradicted || !enrollment) return;
      const { language } = found(await findAccount(ctx, { id: enrollment.applicantId }));
      const reason = translator('certificate', language)('resultDiffers');
      const revocation = { id: contradicted.id, reason };
      if (await maySignAgain(ctx, enrollment))
        await reissueAssertion(ctx, { ...revocation, grades: enrollment.issuedGrades ?? [] });
      else await revokeAssertion(ctx, revocation);
    }),
};

/** By jobs, because one release can contradict thousands of badges that were issued before it. */
export const followResults: ChangesHandler = async (ctx, changes) => {
  const ids = changes.flatMap(({ type, entityId }) =>
    type === 'enrollment.resultReleased' || type === 'enrollment.resultCorrected' ? entityId : [],
  );
  if (ids.length === 0) return;
  const contradicted = await findContradicted(ctx, ids);
  await ctx.enqueue(
    alignBadge,
    contradicted.map(({ activityId, enrollmentId }) => ({ activityId, enrollmentId })),
  );
};
