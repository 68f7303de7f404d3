import { listQuery } from '#bff/platform/schema/connections.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from '../users/refs.ts';
import { Enrollment } from './refs.ts';

relation(Activity, 'viewerEnrollment', {
  to: Enrollment,
  by: (activity) => activity.viewerEnrollmentId,
  description: 'The caller’s own application.',
});
relation(Enrollment, 'activity', {
  to: Activity,
  by: (enrollment) => enrollment.activityId,
  description: 'What they applied to.',
});
relation(Enrollment, 'applicant', {
  to: User,
  by: (enrollment) => enrollment.applicantId,
  description: 'Who applied.',
});

relation(Enrollment, 'homeInstitution', {
  to: Institution,
  by: (enrollment) => enrollment.homeInstitutionId,
  description: 'The applicant’s institution when they applied.',
});

viewerCanFields(Enrollment, {
  editApplication: 'change what they sent, now',
  answerAsParticipant: 'answer the questions for those with a confirmed place, now',
  decideForHome: 'confirm or refuse it for the home university now',
  waiveHome: 'go on without the home university’s confirmation now',
  score: 'score it now',
  accept: 'accept it now',
  reject: 'reject it now',
  waitlist: 'put it on the waiting list now',
  reorder: 'move it within the waiting list now',
  annotate: 'read and write the organisers’ notes',
  markParticipated: 'confirm participation now',
  markAbsent: 'record an absence now',
  issueAssertion: 'award the activity’s badge now',
  confirm: 'take the offered place now',
  decline: 'turn down the offered place now',
  withdraw: 'withdraw it now',
});

listQuery('enrollments', { of: Enrollment, endpoint: enrollmentEndpoints.list });
