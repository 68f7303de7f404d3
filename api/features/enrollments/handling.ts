import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Enrollment, enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { getEnrollment, getEnrollmentLocked } from './queries/read.ts';
import { moveToPosition } from './queries/waiting-list.ts';
import { replaceNotes } from './queries/write.ts';

export async function annotate(
  ctx: Context,
  {
    id,
    expectedVersion,
    expectedNotesVersion,
    organiserNotes,
  }: InputOf<typeof enrollmentEndpoints.annotate>,
): Promise<Enrollment> {
  const { situation, notesVersion } = await getEnrollmentLocked(ctx, id);
  const version = (expectedNotesVersion && notesVersion) || situation.version;
  enrollmentPolicy.enforce(
    ctx.actor,
    'annotate',
    { ...situation, version },
    expectedNotesVersion ?? expectedVersion,
  );
  await replaceNotes(ctx, id, organiserNotes);
  await recordChange(ctx, { type: 'enrollment.annotated', entityId: id });
  return getEnrollment(ctx, id);
}

export async function reorder(
  ctx: Context,
  { id, expectedVersion, position }: InputOf<typeof enrollmentEndpoints.reorder>,
): Promise<Enrollment> {
  const { situation, activityId } = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, 'reorder', situation, expectedVersion);
  await moveToPosition(ctx, { id, activityId }, position);
  await recordChange(ctx, { type: 'enrollment.reordered', entityId: id });
  return getEnrollment(ctx, id);
}
