import type { Guard } from '../platform/lifecycle.ts';
import { enrollmentLifecycle, type EnrollmentSituation } from './lifecycle.ts';
import {
  ATTENDED_STATES,
  BLOCKING_CONFIRMATIONS,
  CANDIDATE_STATES,
  INVOLVED_STATES,
} from './vocabulary.ts';

export interface ReleasedResult {
  isPassed: boolean;
  credits: number;
}

export interface JudgedEnrollment extends EnrollmentSituation {
  hasApprovedBadge: boolean;
  /** False for someone who was only invited. */
  hasApplied: boolean;
  isScored: boolean;
  /** Whether anyone in its activity has a result. */
  hasResults: boolean;
  releasedResult: ReleasedResult | null;
}

type Check = Guard<JudgedEnrollment>;

const isCandidate = ({ status }: JudgedEnrollment): boolean =>
  CANDIDATE_STATES.some((state) => state === status);

const hasPassed: Check = ({ hasResults, releasedResult }) => {
  if (!releasedResult) return hasResults ? 'RESULT_NOT_RELEASED' : null;
  return releasedResult.isPassed ? null : 'RESULT_FAILED';
};

const mayHaveDraft: Check = ({ status, releasedResult }) => {
  if (releasedResult) return 'RESULT_RELEASED';
  return ATTENDED_STATES.some((state) => state === status) ? null : 'NOT_A_PARTICIPANT';
};

const mayBeAwarded: Check = (situation) =>
  enrollmentLifecycle.guard('award')(situation) ??
  (situation.hasApprovedBadge ? hasPassed(situation) : 'BADGE_NOT_APPROVED');

/** Nobody may be judged on words that were changed afterwards. */
const isUnjudged: Check = ({ status, flow, progress, confirmation, hasApplied, isScored }) => {
  const isUndecided =
    flow === 'AutoEnrollment'
      ? INVOLVED_STATES.some((state) => state === status)
      : status === 'Applied';
  const isJudged = isScored || confirmation === 'Confirmed' || confirmation === 'Refused';
  const isOpen = progress.applicationStatus === 'Open' || progress.applicationStatus === 'Full';
  return hasApplied && isOpen && isUndecided && !isJudged ? null : 'APPLICATION_LOCKED';
};

const isGoing: Check = ({ status, progress }) =>
  status === 'Enrolled' && !progress.hasEnded && !progress.isCancelled
    ? null
    : 'APPLICATION_LOCKED';

const isForHome: Check = (situation) =>
  isCandidate(situation) && situation.confirmation && situation.confirmation !== 'Waived'
    ? null
    : 'WRONG_STATE';

const isHeldUpByHome: Check = (situation) =>
  isCandidate(situation) &&
  BLOCKING_CONFIRMATIONS.some((status) => status === situation.confirmation)
    ? null
    : 'WRONG_STATE';

/** What must hold of an enrollment for each action, whoever acts. */
export const ENROLLMENT_GUARDS = {
  issueAssertion: mayBeAwarded,
  accept: enrollmentLifecycle.guard('accept'),
  reject: enrollmentLifecycle.guard('reject'),
  waitlist: enrollmentLifecycle.guard('waitlist'),
  reorder: ({ status }) => (status === 'Waiting' ? null : 'WRONG_STATE'),
  markParticipated: enrollmentLifecycle.guard('markParticipated'),
  markAbsent: (situation) =>
    enrollmentLifecycle.guard('markAbsent')(situation) ??
    (situation.releasedResult && 'RESULT_RELEASED'),
  recordResult: mayHaveDraft,
  correctResult: ({ releasedResult }) => (releasedResult ? null : 'RESULT_NOT_RELEASED'),
  recogniseCredits: ({ releasedResult }) => {
    if (!releasedResult) return 'RESULT_NOT_RELEASED';
    return releasedResult.credits > 0 ? null : 'NOTHING_TO_RECOGNISE';
  },
  confirm: enrollmentLifecycle.guard('confirm'),
  decline: enrollmentLifecycle.guard('decline'),
  withdraw: enrollmentLifecycle.guard('withdraw'),
  editApplication: isUnjudged,
  answerAsParticipant: isGoing,
  decideForHome: isForHome,
  waiveHome: isHeldUpByHome,
  score: (situation) => (isCandidate(situation) ? null : 'WRONG_STATE'),
} satisfies Record<string, Check>;
