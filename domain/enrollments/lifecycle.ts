import type { Ineligibility } from '../activities/eligibility.ts';
import type { Share } from '../activities/quotas.ts';
import type { Progress } from '../activities/schedule.ts';
import type { ApplicationFlow } from '../activities/vocabulary.ts';
import type { UserErrorCode } from '../platform/errors.ts';
import { defineLifecycle, type Guard } from '../platform/lifecycle.ts';
import type { ConfirmationStatus, EnrollmentState } from './vocabulary.ts';

export interface EnrollmentSituation {
  /** Null before the first application. */
  status: EnrollmentState | null;
  flow: ApplicationFlow;
  progress: Progress;
  isOfferOverdue: boolean;
  /** Whether it was in the queue, or held an offer, when the activity's end closed it. */
  wasInQueue?: boolean;
  /** Under quotas, the places that this person can have. */
  share?: Share;
  /** Where their university's confirmation is needed. */
  confirmation?: ConfirmationStatus;
}

export type EnrollmentEvent =
  | 'apply'
  | 'accept'
  | 'reject'
  | 'invite'
  | 'inviteAgain'
  | 'waitlist'
  | 'cancel'
  | 'promote'
  | 'confirm'
  | 'decline'
  | 'expire'
  | 'withdraw'
  | 'close'
  | 'reopen'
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
const roomInShare = unless('QUOTA_FULL', ({ share }) => !share?.isFull);
const notAwaitingHome = unless(
  'AWAITS_HOME_CONFIRMATION',
  ({ confirmation }) => confirmation !== 'Pending',
);
const notRefusedByHome = unless(
  'REFUSED_BY_HOME',
  ({ confirmation }) => confirmation !== 'Refused',
);
const mayTakePlace = [room, roomInShare, notAwaitingHome, notRefusedByHome];
const notBegun = unless('WRONG_STATE', ({ progress }) => !progress.hasBegun);
const ended = unless('WRONG_STATE', ({ progress }) => progress.hasEnded);
const notEnded = unless('ACTIVITY_ENDED', ({ progress }) => !progress.hasEnded);
const offerLive = unless('OFFER_EXPIRED', ({ isOfferOverdue }) => !isOfferOverdue);
const offerOverdue = unless('WRONG_STATE', ({ isOfferOverdue }) => isOfferOverdue);
const inTime = unless('TOO_LATE_TO_WITHDRAW', ({ progress }) => !progress.isTooLateToWithdraw);
const fromLastDay = unless(
  'TOO_EARLY_FOR_ATTENDANCE',
  ({ progress }) => progress.hasReachedLastDay,
);

/** Nobody passes those who wait, even when a place is free. */
export function joinsWaitingList({
  flow,
  progress,
  share,
}: Pick<EnrollmentSituation, 'flow' | 'progress' | 'share'>): boolean {
  if (flow !== 'AutoEnrollment') return false;
  return share
    ? share.isFull || share.hasQueue
    : progress.placesLeft === 0 || progress.hasWaitingList;
}

export const enrollmentLifecycle = defineLifecycle<
  EnrollmentEvent,
  EnrollmentState,
  EnrollmentSituation
>({
  apply: {
    from: [null, 'Withdrawn', 'Declined', 'Expired'],
    otherwise: 'ALREADY_APPLIED',
    guards: [notCancelled, windowOpen],
    to: (situation) => {
      if (situation.flow !== 'AutoEnrollment') return 'Applied';
      return joinsWaitingList(situation) ? 'Waiting' : 'Enrolled';
    },
  },
  accept: {
    from: ['Applied', 'Waiting'],
    guards: [notCancelled, notEnded, ...mayTakePlace],
    to: ({ status, flow }) =>
      status === 'Applied' && flow === 'OwnerApproval' ? 'Enrolled' : 'Offered',
  },
  reject: { from: ['Applied', 'Waiting', 'Offered', 'Enrolled'], to: 'Rejected' },
  invite: {
    from: [null, 'Rejected', 'NotSelected', 'Expired', 'Declined', 'Withdrawn'],
    otherwise: 'ALREADY_INVOLVED',
    guards: [notCancelled, room, roomInShare],
    to: 'Offered',
  },
  inviteAgain: { from: ['Offered'], guards: [notCancelled], to: 'Offered' },
  waitlist: { from: ['Applied'], guards: [notCancelled, notEnded], to: 'Waiting' },
  cancel: {
    from: ['Applied', 'Waiting', 'Offered'],
    guards: [cancelled],
    to: ({ status }) => (status === 'Offered' ? 'Expired' : 'NotSelected'),
  },
  promote: { from: ['Waiting'], guards: [notCancelled, ...mayTakePlace, notBegun], to: 'Offered' },
  confirm: { from: ['Offered'], guards: [notCancelled, offerLive], to: 'Enrolled' },
  decline: { from: ['Offered'], to: 'Declined' },
  expire: { from: ['Offered'], guards: [offerOverdue], to: 'Expired' },
  withdraw: { from: ['Applied', 'Waiting', 'Enrolled'], guards: [inTime], to: 'Withdrawn' },
  close: { from: ['Applied', 'Waiting'], guards: [ended], to: 'NotSelected' },
  reopen: {
    from: ['NotSelected', 'Expired'],
    guards: [notCancelled, notEnded],
    to: ({ flow, wasInQueue }) => (wasInQueue || flow === 'AutoEnrollment' ? 'Waiting' : 'Applied'),
  },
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
export function mayApply(
  status: EnrollmentState | null,
  progress: Progress,
  ineligibility: Ineligibility | null = null,
): UserErrorCode | null {
  const refusal = enrollmentLifecycle.guard('apply')({
    status,
    progress,
    flow: 'OwnerApproval',
    isOfferOverdue: false,
  });
  if (refusal || !ineligibility) return refusal;
  return ineligibility === 'Institution' ? 'INSTITUTION_NOT_ELIGIBLE' : 'STUDY_LEVEL_NOT_ELIGIBLE';
}
