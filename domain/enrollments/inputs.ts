import { z } from 'zod';
import { activityFilter } from '../activities/inputs.ts';
import { questionKeyInput } from '../activities/questions.ts';
import {
  acceptedTermsInput,
  clearable,
  distinctList,
  enumOf,
  idOf,
  searchWordsInput,
  setOf,
  text,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import {
  APPLICANT_STATUSES,
  CONFIRMATION_STATUSES,
  ENROLLMENT_SORT_FIELDS,
  ENROLLMENT_STATES,
  ENROLLMENT_STATUSES,
  OWNER_STATUSES,
} from './vocabulary.ts';

export const enrollmentState = enumOf(
  'EnrollmentState',
  ENROLLMENT_STATES,
  'Exactly where an application stands.',
);
export const ownerStatus = enumOf(
  'OwnerStatus',
  OWNER_STATUSES,
  'The organisers’ side of an application.',
);
export const applicantStatus = enumOf(
  'ApplicantStatus',
  APPLICANT_STATUSES,
  'The applicant’s side of an application.',
);
export const enrollmentStatus = enumOf(
  'EnrollmentStatus',
  ENROLLMENT_STATUSES,
  'An application’s overall outcome.',
);

export const enrollmentSortField = enumOf(
  'EnrollmentSortField',
  ENROLLMENT_SORT_FIELDS,
  'What enrollments are sorted by. Name is the activity’s title, and ApplicantName the person’s surname and name.',
);

export const confirmationStatus = enumOf(
  'ConfirmationStatus',
  CONFIRMATION_STATUSES,
  'What an applicant’s own university has said. Waived: the organisers went on without it.',
);

const answerInput = z
  .object({
    key: questionKeyInput.describe('Its question’s key.'),
    values: setOf(text(LIMITS.note), LIMITS.form.choices).describe(
      'The text, the choices, `true` or `false`, or a date as YYYY-MM-DD. Empty for no answer.',
    ),
    fileId: clearable(idOf('File')).describe(
      'For a question that takes a file: an upload with the purpose AnswerFile.',
    ),
  })
  .meta({ id: 'GivenAnswer', description: 'An answer to one question.' });

export type GivenAnswer = z.output<typeof answerInput>;

export const answersInput = distinctList(answerInput, { by: 'key', max: LIMITS.form.questions });

export const enrollmentApplyInput = z.object({
  activityId: idOf('Activity').describe('The activity to apply to.'),
  reason: clearable(text(LIMITS.note)).describe(
    'Why the caller wants to take part. Needed unless the activity asks for none.',
  ),
  answers: answersInput.describe('To the questions that are asked on applying.'),
  notes: clearable(text(LIMITS.note)).describe('Anything else that the organisers should know.'),
  fileId: clearable(idOf('File')).describe('A ZIP that the caller has uploaded.'),
  acceptedTerms: acceptedTermsInput,
});

export const enrollmentRejectInput = versionedInput('Enrollment').extend({
  reason: clearable(text(LIMITS.note)).describe('What the applicant is told.'),
});

export const enrollmentConfirmInput = versionedInput('Enrollment').extend({
  acceptedTerms: acceptedTermsInput
    .optional()
    .describe(
      'Confirming an invitation accepts the terms, and records their version. False is refused.',
    ),
});

export const enrollmentAttendanceInput = versionedInput('Enrollment').extend({
  participated: z.boolean().describe('True when they took part, false when they were absent.'),
});

export const enrollmentInviteInput = z.object({
  activityId: idOf('Activity').describe('The activity in which a place is offered.'),
  userId: idOf('User').describe('Who is invited.'),
  sendAgain: z
    .boolean()
    .optional()
    .describe(
      'Sends an open offer again, with a new deadline. Without it, that gives ALREADY_INVOLVED.',
    ),
});

export const enrollmentAnnotateInput = versionedInput('Enrollment').extend({
  organiserNotes: clearable(text(LIMITS.note)).describe('Never shown to the applicant.'),
  expectedNotesVersion: z
    .int()
    .min(1)
    .optional()
    .describe(
      'The `notesVersion` that was read. When given, it is checked in place of `expectedVersion`.',
    ),
});

export const enrollmentReorderInput = versionedInput('Enrollment').extend({
  position: z.int().min(1).max(LIMITS.places).describe('From 1. Past the end means last.'),
});

const ofActivity = activityFilter.pick({
  communityId: true,
  providerId: true,
  keyword: true,
  offerTypes: true,
  offerFields: true,
  participationModes: true,
});

export const enrollmentFilter = z
  .object({
    scope: enumOf(
      'EnrollmentScope',
      ['Own', 'Managed', 'All', 'HomeStudents', 'Reviewing'],
      'Own: the caller’s applications. Managed: those to activities that the caller runs or administers. HomeStudents: those of the caller’s institution’s people, at every host. Reviewing: those that the caller reads as a reviewer. All: every one that the caller may see.',
    )
      .optional()
      .describe('Which enrollments to start from. Own by default, and All for a service key.'),
    activityId: idOf('Activity').optional().describe('To this activity.'),
    activityNamePattern: searchWordsInput('activity’s title'),
    userNamePattern: searchWordsInput('applicant’s name'),
    communityNamePattern: searchWordsInput('name of the activity’s community'),
    ...ofActivity.shape,
    institutions: setOf(idOf('Institution')).describe('The applicant belongs to any of these.'),
    homeInstitutions: setOf(idOf('Institution')).describe(
      'The applicant belonged to any of these when they applied.',
    ),
    confirmations: setOf(confirmationStatus).describe(
      'The home university’s confirmation is any of these.',
    ),
    states: setOf(enrollmentState).describe('Any of these states.'),
    ownerStatuses: setOf(ownerStatus).describe('Any of these on the organisers’ side.'),
    applicantStatuses: setOf(applicantStatus).describe('Any of these on the applicant’s side.'),
    statuses: setOf(enrollmentStatus).describe('Any of these outcomes.'),
  })
  .meta({
    id: 'EnrollmentFilter',
    description: 'Narrows a list of enrollments. All parts must hold.',
  });

export type EnrollmentFilter = z.infer<typeof enrollmentFilter>;
