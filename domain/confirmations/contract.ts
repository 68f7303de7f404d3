import { enrollmentSchema } from '../enrollments/contract.ts';
import { bulkEndpoint, bulkInput } from '../platform/bulk.ts';
import { commandEndpoint } from '../platform/endpoint.ts';
import { clearable, text, versionedInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const [one, many] = [versionedInput('Enrollment'), bulkInput('Enrollment')];
const refusal = {
  reason: text(LIMITS.note).min(1).describe('What the applicant and the organisers are told.'),
};
const waiver = {
  reason: clearable(text(LIMITS.note)).describe(
    'Why. The applicant and their university can read it.',
  ),
};
const command = { access: 'signedIn', output: enrollmentSchema } as const;

export const confirmationEndpoints = {
  confirm: commandEndpoint({
    ...command,
    path: '/api/HomeConfirmations/Confirm',
    summary: 'Says, for the applicant’s own university, that they may be given a place.',
    input: one,
  }),
  refuse: commandEndpoint({
    ...command,
    path: '/api/HomeConfirmations/Refuse',
    summary: 'Says, for the applicant’s own university, that they may not be given a place.',
    input: one.extend(refusal),
  }),
  waive: commandEndpoint({
    ...command,
    path: '/api/HomeConfirmations/Waive',
    summary: 'Records that the organisers go on without the home university’s confirmation.',
    input: one.extend(waiver),
  }),
  confirmMany: bulkEndpoint({
    path: '/api/HomeConfirmations/ConfirmMany',
    summary: 'Confirms several applications for the applicants’ own university.',
    input: many,
  }),
  refuseMany: bulkEndpoint({
    path: '/api/HomeConfirmations/RefuseMany',
    summary:
      'Refuses several applications for the applicants’ own university, with one reason for all.',
    input: many.extend(refusal),
  }),
  waiveMany: bulkEndpoint({
    path: '/api/HomeConfirmations/WaiveMany',
    summary: 'Waives the home university’s confirmation of several applications.',
    input: many.extend(waiver),
  }),
};
