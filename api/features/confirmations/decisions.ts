import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { findOrganiserIds } from '../activities/queries/read.ts';
import { getEnrollment, getEnrollmentLocked } from '../enrollments/queries/read.ts';
import { settleConfirmation } from './queries.ts';

const OUTCOMES = {
  Confirmed: { action: 'decideForHome', type: 'enrollment.homeConfirmed', news: 'HomeConfirmed' },
  Refused: { action: 'decideForHome', type: 'enrollment.homeRefused', news: 'HomeRefused' },
  Waived: { action: 'waiveHome', type: 'enrollment.homeWaived', news: null },
} as const;

/** The enrollment's version stays, or the applicant's open page would go stale for no reason that they can see. */
export async function settle(
  ctx: Context,
  status: keyof typeof OUTCOMES,
  { id, expectedVersion, reason = null }: Versioned & { reason?: string | null },
): Promise<Enrollment> {
  const { action, type, news } = OUTCOMES[status];
  const enrollment = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, action, enrollment.situation, expectedVersion);
  const { status: before, reason: reasonBefore } = enrollment.homeConfirmation ?? {};
  if (before === status && reasonBefore === reason) return enrollment;

  await settleConfirmation(ctx, id, { status, reason });
  const organiserIds = status === 'Refused' ? await findOrganiserIds(ctx, enrollment.activity) : [];
  const notify = news
    ? { type: news, userIds: [enrollment.applicantId, ...organiserIds] }
    : undefined;
  await recordChange(ctx, { type, entityId: id, notify });
  return getEnrollment(ctx, id);
}
