import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { attachmentSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { id, instant, version, versionedInput } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import { sdgGrade } from '../sdgs/contract.ts';
import { studyLevel } from '../users/inputs.ts';
import {
  applicantStatus,
  confirmationStatus,
  enrollmentApplyInput,
  enrollmentAttendanceInput,
  enrollmentConfirmInput,
  enrollmentFilter,
  enrollmentRejectInput,
  enrollmentAnnotateInput,
  enrollmentInviteInput,
  enrollmentReorderInput,
  enrollmentSortField,
  enrollmentState,
  enrollmentStatus,
  ownerStatus,
} from './inputs.ts';
import { enrollmentPolicy } from './policy.ts';

const homeConfirmationSchema = z
  .object({
    status: confirmationStatus.describe('No place is given while it is Pending or Refused.'),
    reason: z
      .string()
      .nullable()
      .describe('Why it was refused or waived. Null for those who may not read the application.'),
    decidedAt: instant.nullable().describe('When it was confirmed, refused or waived.'),
  })
  .meta({ id: 'HomeConfirmation', description: 'The word of an applicant’s own university.' });

export type HomeConfirmation = z.infer<typeof homeConfirmationSchema>;

export const enrollmentSchema = z
  .object({
    id,
    version,
    state: enrollmentState.describe('The three statuses are derived from this.'),
    status: enrollmentStatus.describe('The overall outcome.'),
    ownerStatus: ownerStatus.describe('The organisers’ side.'),
    applicantStatus: applicantStatus.describe('The applicant’s side.'),
    reason: z.string().nullable().describe('Why the applicant wants to take part.'),
    notes: z.string().nullable().describe('What else the applicant told the organisers.'),
    organiserNotes: z
      .string()
      .nullable()
      .describe('The organisers’ notes, never shown to the applicant.'),
    notesVersion: z
      .int()
      .nullable()
      .describe(
        'Rises with each change to the organisers’ notes, which leaves `version` as it is.',
      ),
    file: attachmentSchema.nullable().describe('The ZIP sent with the application.'),
    acceptedTerms: z
      .boolean()
      .describe(
        'Whether the applicant accepted the terms. False for someone who was only invited.',
      ),
    rejectionReason: z.string().nullable().describe('Why the organisers said no.'),
    grades: z
      .array(sdgGrade)
      .nullable()
      .describe('The grades that the organisers have recorded for its badge. For them alone.'),
    waitingPosition: z.int().nullable().describe('The place in the waiting list, from 1.'),
    offerExpiresAt: instant.nullable().describe('When an unanswered offer lapses.'),
    appliedAt: instant.describe('When the latest application was made.'),
    applicantEmail: z
      .string()
      .nullable()
      .describe(
        'The applicant’s address, for the organisers. Null for an invited person until they accept.',
      ),
    homeInstitutionId: id.nullable().describe('The applicant’s institution when they applied.'),
    studyLevel: studyLevel.nullable().describe('The applicant’s study level when they applied.'),
    studentNumber: z
      .string()
      .nullable()
      .describe(
        'From the applicant’s profile. For the organisers, and the home university and its service keys.',
      ),
    homeConfirmation: homeConfirmationSchema.nullable().describe('Null when none is needed.'),
    isQuotaFull: z
      .boolean()
      .describe(
        'Whether the activity has quotas, and every place that this person could have is taken.',
      ),
    applicantId: id.describe('Who applied.'),
    activityId: id.describe('What they applied to.'),
    assertionId: id.nullable().describe('The live assertion that it led to.'),
    allowedActions: allowedActionsOf(enrollmentPolicy),
  })
  .meta({
    id: 'Enrollment',
    description:
      'One person’s application to one activity. The applicant, the organisers, the committee and the home university see it.',
  });

export type Enrollment = z.infer<typeof enrollmentSchema>;

const command = {
  access: 'signedIn',
  input: versionedInput('Enrollment'),
  output: enrollmentSchema,
} as const;

export const enrollmentEndpoints = {
  getByIds: batchEndpoint('Enrollments', enrollmentSchema),
  list: listEndpoint({
    path: '/api/Enrollments/List',
    keyScopes: ['ReadEnrollments'],
    summary: 'The enrollments that match a filter.',
    access: 'signedIn',
    filter: enrollmentFilter,
    sortField: enrollmentSortField.default('ApplicationDate'),
    node: enrollmentSchema,
  }),
  apply: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Apply',
    summary: 'Applies to an activity whose application window is open.',
    input: enrollmentApplyInput,
  }),
  accept: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Accept',
    summary: 'Gives or offers an applicant a place, if there is room.',
  }),
  reject: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Reject',
    summary: 'Turns an applicant down, freeing any place that they held.',
    input: enrollmentRejectInput,
  }),
  waitlist: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Waitlist',
    summary:
      'Puts an applicant at the back of the waiting list, whose first is offered any free place.',
  }),
  reorder: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Reorder',
    summary: 'Moves an applicant within the waiting list.',
    input: enrollmentReorderInput,
  }),
  invite: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Invite',
    summary: 'Offers someone a place if there is room, even after the activity has ended.',
    input: enrollmentInviteInput,
  }),
  annotate: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Annotate',
    summary: 'Replaces the organisers’ private notes on an application.',
    input: enrollmentAnnotateInput,
  }),
  confirm: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Confirm',
    summary: 'Takes the place that the caller was offered.',
    input: enrollmentConfirmInput,
  }),
  decline: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Decline',
    summary: 'Turns down the place that the caller was offered.',
  }),
  withdraw: commandEndpoint({
    ...command,
    path: '/api/Enrollments/Withdraw',
    summary:
      'Withdraws the caller’s application before the activity’s last day, or before a one-day activity’s start time.',
  }),
  markAttendance: commandEndpoint({
    ...command,
    path: '/api/Enrollments/MarkAttendance',
    summary: 'Records participation or absence, from the activity’s last day.',
    input: enrollmentAttendanceInput,
  }),
};
