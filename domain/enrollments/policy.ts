import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES } from '../activities/policy.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { enrollmentLifecycle, type EnrollmentSituation } from './lifecycle.ts';

const APPLICANT = [grant('user', 'applicant')];

const mayBeAwarded: Guard<EnrollmentSituation & { hasApprovedBadge: boolean }> = (situation) =>
  enrollmentLifecycle.guard('award')(situation) ??
  (situation.hasApprovedBadge ? null : 'BADGE_NOT_APPROVED');

const isWaiting: Guard<EnrollmentSituation> = ({ status }) =>
  status === 'Waiting' ? null : 'WRONG_STATE';

export const enrollmentPolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    applicant: 'it is their own application',
    homeStudent: 'the applicant belongs to their institution',
    other: 'it is someone else’s application',
  },
  grants: {
    view: [
      ...APPLICANT,
      ...ACTIVITY_MANAGERS,
      grant('ReadEnrollments', 'local'),
      grant('ReadEnrollments', 'homeStudent'),
    ],
    viewApplication: [...APPLICANT, ...ACTIVITY_MANAGERS],
    manage: ACTIVITY_MANAGERS,
    accept: ACTIVITY_MANAGERS,
    reject: ACTIVITY_MANAGERS,
    waitlist: ACTIVITY_MANAGERS,
    reorder: ACTIVITY_MANAGERS,
    // Notes are kept even from an organiser who has applied.
    annotate: ACTIVITY_MANAGERS.map(({ to, when }) => grant(to, ...when, 'other')),
    markParticipated: ACTIVITY_MANAGERS,
    markAbsent: ACTIVITY_MANAGERS,
    issueAssertion: ACTIVITY_MANAGERS,
    confirm: APPLICANT,
    decline: APPLICANT,
    withdraw: APPLICANT,
  },
  guards: {
    issueAssertion: mayBeAwarded,
    accept: enrollmentLifecycle.guard('accept'),
    reject: enrollmentLifecycle.guard('reject'),
    waitlist: enrollmentLifecycle.guard('waitlist'),
    reorder: isWaiting,
    markParticipated: enrollmentLifecycle.guard('markParticipated'),
    markAbsent: enrollmentLifecycle.guard('markAbsent'),
    confirm: enrollmentLifecycle.guard('confirm'),
    decline: enrollmentLifecycle.guard('decline'),
    withdraw: enrollmentLifecycle.guard('withdraw'),
  },
});
