import type { Context } from '#api/platform/context.ts';
import type { ActionOf } from '#domain/access/policy.ts';
import type { Enrollment, enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { type EnrollmentEvent, enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { findTermsVersion } from '../pages/queries.ts';
import { findActivityIdsWithLapses, findOffers, findUndecided } from './queries/movable.ts';
import { getEnrollment, getEnrollmentLocked } from './queries/read.ts';
import { situationOf } from './situation.ts';
import { applyEvent, applyEvents } from './transitions.ts';

type Decision = ActionOf<typeof enrollmentPolicy> & EnrollmentEvent;

/** An organiser's or the applicant's decision on an enrollment. Only a rejection has a reason. */
export async function decide(
  ctx: Context,
  decision: Decision,
  { id, expectedVersion, reason }: Versioned & { reason?: string | null },
): Promise<Enrollment> {
  const enrollment = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, decision, enrollment.situation, expectedVersion);
  await applyEvent(ctx, enrollment, decision, { rejectionReason: reason });
  return getEnrollment(ctx, id);
}

export function markAttendance(
  ctx: Context,
  { participated, ...input }: Versioned & { participated: boolean },
): Promise<Enrollment> {
  return decide(ctx, participated ? 'markParticipated' : 'markAbsent', input);
}

/** Someone who was invited has not been through the application, where the terms are accepted. */
export async function confirm(
  ctx: Context,
  { id, expectedVersion, acceptedTerms }: InputOf<typeof enrollmentEndpoints.confirm>,
): Promise<Enrollment> {
  const enrollment = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, 'confirm', enrollment.situation, expectedVersion);
  const acceptsNow = acceptedTerms ?? !enrollment.acceptedTerms;
  const termsVersion = acceptsNow ? await findTermsVersion(ctx) : undefined;
  await applyEvent(ctx, enrollment, 'confirm', { termsVersion });
  return getEnrollment(ctx, id);
}

/** What time decides: unanswered offers expire, and undecided applications close. */
export async function settleLapsed(ctx: Context): Promise<void> {
  for (const activityId of await findActivityIdsWithLapses(ctx)) {
    await ctx.transaction(async () => {
      const activity = await getActivityLocked(ctx, activityId);
      const find = activity.progress.hasEnded ? findUndecided : findOffers;
      const [open, now] = [await find(ctx, activity), ctx.clock.now()];
      for (const event of ['close', 'expire'] as const) {
        const due = open.filter(
          (each) => !enrollmentLifecycle.guard(event)(situationOf(each, now)),
        );
        await applyEvents(ctx, activity, event, due);
      }
    });
  }
}
