import type { Progress } from '../activities/schedule.ts';
import type { ApplicationFlow } from '../activities/vocabulary.ts';
import type { UserErrorCode } from '../platform/errors.ts';
import { defineLifecycle, type Guard } from '../platform/lifecycle.ts';
import type { EnrollmentState } from './vocabulary.ts';

export interface EnrollmentSituation {
  /** Null before the first application. */
  status: EnrollmentState | null;
  flow: ApplicationFlow;
  progress: Progress;
  isOfferOverdue: boolean;
}

export type EnrollmentEvent =
  | 'apply'
  | 'accept'
  | 'reject'
  | 'invite'
  | 'waitlist'
  | 'cancel'
  | 'promote'
  | 'confirm'
  | 'decline'
  | 'expire'
  | 'withdraw'
  | 'close'
  | 'markParticipated'
  | 'markAbsent'
  | 'award'
  | 'revokeAward';

function unless(
  refusal: UserErrorCode,
  holds: (situation: EnrollmentSituation) => boolean,
): Guard<EnrollmentSituation> {
  return (situation) => (holds(situation) ? null : refusal);
}

const windowOpen = unless('APPLICATIONS_CLOSED', ({ progress }) =>
  ['Open', 'Full'].includes(progress.applicationStatus),
);
const notCancelled = unless('ACTIVITY_CANCELLED', ({ progress }) => !progress.isCancelled);
const cancelled = unless('WRONG_STATE', ({ progress }) => progress.isCancelled);
const room = unless('ACTIVITY_FULL', ({ progress }) => progress.placesLeft !== 0);
const notBegun = unless('WRONG_STATE', ({ progress }) => !progress.hasBegun);
const ended = unless('WRONG_STATE', ({ progress }) => progress.hasEnded);
const offerLive = unless('OFFER_EXPIRED', ({ isOfferOverdue }) => !isOfferOverdue);
const offerOverdue = unless('WRONG_STATE', ({ isOfferOverdue }) => isOfferOverdue);
const beforeLastDay = unless('TOO_LATE_TO_WITHDRAW', ({ progress }) => !progress.hasReachedLastDay);
const fromLastDay = unless(
  'TOO_EARLY_FOR_ATTENDANCE',
  ({ progress }) => progress.hasReachedLastDay,
);

export const enrollmentLifecycle = defineLifecycle<
  EnrollmentEvent,
  EnrollmentState,
  EnrollmentSituation
>({
  apply: {
    from: [null, 'Withdrawn', 'Declined', 'Expired'],
    otherwise: 'ALREADY_APPLIED',
    guards: [notCancelled, windowOpen],
    to: ({ flow, progress }) => {
      if (flow !== 'AutoEnrollment') return 'Applied';
      return progress.placesLeft === 0 ? 'Waiting' : 'Enrolled';
    },
  },
  accept: {
    from: ['Applied', 'Waiting'],
    guards: [notCancelled, room],
    to: ({ status, flow }) =>
      status === 'Applied' && flow === 'OwnerApproval' ? 'Enrolled' : 'Offered',
  },
  reject: { from: ['Applied', 'Waiting', 'Offered', 'Enrolled'], to: 'Rejected' },
  invite: {
    from: [null, 'Rejected', 'NotSelected', 'Expired', 'Declined', 'Withdrawn'],
    otherwise: 'ALREADY_INVOLVED',
    guards: [notCancelled, room],
    to: 'Offered',
  },
  waitlist: { from: ['Applied'], guards: [notCancelled], to: 'Waiting' },
  cancel: {
    from: ['Applied', 'Waiting', 'Offered'],
    guards: [cancelled],
    to: ({ status }) => (status === 'Offered' ? 'Expired' : 'NotSelected'),
  },
  promote: { from: ['Waiting'], guards: [notCancelled, room, notBegun], to: 'Offered' },
  confirm: { from: ['Offered'], guards: [notCancelled, offerLive], to: 'Enrolled' },
  decline: { from: ['Offered'], to: 'Declined' },
  expire: { from: ['Offered'], guards: [offerOverdue], to: 'Expired' },
  withdraw: { from: ['Applied', 'Waiting', 'Enrolled'], guards: [beforeLastDay], to: 'Withdrawn' },
  close: { from: ['Applied', 'Waiting'], guards: [ended], to: 'NotSelected' },
  markParticipated: {
    from: ['Enrolled', 'Absent'],
    guards: [notCancelled, fromLastDay],
    to: 'Participated',
  },
  markAbsent: {
    from: ['Enrolled', 'Participated'],
    guards: [notCancelled, fromLastDay],
    to: 'Absent',
  },
  award: { from: ['Participated'], to: 'Awarded' },
  revokeAward: { from: ['Awarded'], to: 'Participated' },
});

/** The flow decides where an application lands, never whether it may be made. */
export function mayApply(status: EnrollmentState | null, progress: Progress): UserErrorCode | null {
  return enrollmentLifecycle.guard('apply')({
    status,
    progress,
    flow: 'OwnerApproval',
    isOfferOverdue: false,
  });
}
