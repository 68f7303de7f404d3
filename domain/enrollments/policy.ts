import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES, KEY_TRAITS } from '../activities/policy.ts';
import { ENROLLMENT_GUARDS } from './guards.ts';

const APPLICANT = [grant('user', 'applicant')];
const REVIEWERS = [grant('user', 'reviewer', 'applied', 'other')];

/** Kept even from an organiser who has applied. */
const OTHER_MANAGERS = ACTIVITY_MANAGERS.map(({ to, when }) => grant(to, ...when, 'other'));

/** Who follow their institution's students at every host. */
export const HOME_ROLES = ['AcademicCoordinator', 'LocalAdmin'] as const;
const HOME_OFFICERS = HOME_ROLES.map((role) => grant(role, 'homeStudent'));
const ASKED_OFFICERS = HOME_ROLES.map((role) => grant(role, 'homeStudent', 'homeAsked'));
const OTHER_OFFICERS = HOME_ROLES.map((role) => grant(role, 'homeStudent', 'other'));

const CONCERNED = [
  ...APPLICANT,
  ...ACTIVITY_MANAGERS,
  ...HOME_OFFICERS,
  grant('ReadEnrollments', 'local', 'unlimited'),
  grant('ReadEnrollments', 'homeStudent'),
];

export const enrollmentPolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    ...KEY_TRAITS,
    applicant: 'it is their own application',
    homeStudent: 'the applicant belongs to their institution',
    homeAsked: 'the applicant’s university has been asked to confirm it',
    reviewer: 'they are on the activity’s committee',
    applied: 'the person applied or confirmed, and was not only invited',
    other: 'it is someone else’s application',
  },
  grants: {
    view: [
      ...APPLICANT,
      ...ACTIVITY_MANAGERS,
      ...HOME_OFFICERS,
      ...REVIEWERS,
      grant('ReadEnrollments', 'local', 'unlimited'),
      grant('ReadEnrollments', 'homeStudent'),
    ],
    viewAddress: CONCERNED,
    viewStudentNumber: [
      ...APPLICANT,
      ...ACTIVITY_MANAGERS,
      ...HOME_OFFICERS,
      grant('ReadEnrollments', 'homeStudent'),
    ],
    viewApplication: [...APPLICANT, ...ACTIVITY_MANAGERS, ...ASKED_OFFICERS, ...REVIEWERS],
    viewSensitiveAnswers: [...APPLICANT, ...ACTIVITY_MANAGERS],
    viewScores: [...OTHER_MANAGERS, ...REVIEWERS],
    viewResult: CONCERNED,
    recordResult: OTHER_MANAGERS,
    correctResult: OTHER_MANAGERS,
    recogniseCredits: OTHER_OFFICERS,
    followForHome: HOME_OFFICERS,
    decideForHome: OTHER_OFFICERS,
    waiveHome: ACTIVITY_MANAGERS,
    score: REVIEWERS,
    editApplication: APPLICANT,
    answerAsParticipant: APPLICANT,
    manage: ACTIVITY_MANAGERS,
    accept: ACTIVITY_MANAGERS,
    reject: ACTIVITY_MANAGERS,
    waitlist: ACTIVITY_MANAGERS,
    reorder: ACTIVITY_MANAGERS,
    annotate: OTHER_MANAGERS,
    markParticipated: ACTIVITY_MANAGERS,
    markAbsent: ACTIVITY_MANAGERS,
    issueAssertion: ACTIVITY_MANAGERS,
    confirm: APPLICANT,
    decline: APPLICANT,
    withdraw: APPLICANT,
  },
  guards: ENROLLMENT_GUARDS,
});
