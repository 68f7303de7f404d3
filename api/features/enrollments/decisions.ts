import type { Context } from '#api/platform/context.ts';
import type { ActionOf } from '#domain/access/policy.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { type EnrollmentEvent, enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { getEnrollment, getEnrollmentLocked } from './queries/read.ts';
import { findLapsedIds } from './queries/write.ts';
import { applyEvent } from './transitions.ts';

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

/** What time decides: unanswered offers expire, and undecided applications close. */
export async function settleLapsed(ctx: Context): Promise<void> {
  for (const id of await findLapsedIds(ctx)) {
    await ctx.transaction(async () => {
      const enrollment = await getEnrollmentLocked(ctx, id);
      const event = enrollment.state === 'Offered' ? 'expire' : 'close';
      // Someone may have decided since it was listed.
      if (!enrollmentLifecycle.guard(event)(enrollment.situation))
        await applyEvent(ctx, enrollment, event);
    });
  }
}
