import type { Change } from '#api/platform/changes/change.ts';
import type { Context } from '#api/platform/context.ts';
import type { EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { type ActivityRecord, findOrganiserIds } from '../activities/queries/read.ts';

const FOR_APPLICANT: Partial<Record<EnrollmentState, NotificationType>> = {
  Enrolled: 'ApplicationAccepted',
  Waiting: 'ApplicationWaitlisted',
  Offered: 'PlaceOffered',
  Rejected: 'ApplicationRejected',
  NotSelected: 'ApplicationRejected',
  Expired: 'OfferExpired',
};

const FOR_ORGANISERS: Partial<Record<EnrollmentState, NotificationType>> = {
  Applied: 'ApplicationReceived',
  Withdrawn: 'ApplicationWithdrawn',
  Declined: 'OfferDeclined',
};

/** Who is told that an enrollment has come to a state. */
export async function newsOf(
  ctx: Context,
  { activity, applicantId }: { activity: ActivityRecord; applicantId: string },
  state: EnrollmentState,
): Promise<Change['notify']> {
  const [forApplicant, forOrganisers] = [FOR_APPLICANT[state], FOR_ORGANISERS[state]];
  // Someone who enrolls or confirms by themselves still needs the joining instructions.
  if (forApplicant) return { type: forApplicant, userIds: [applicantId], includesActor: true };
  return forOrganisers && { type: forOrganisers, userIds: await findOrganiserIds(ctx, activity) };
}
