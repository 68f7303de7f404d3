import { type Problem, problem } from '../platform/errors.ts';
import { defineLifecycle } from '../platform/lifecycle.ts';
import { missingFields } from '../platform/validation.ts';
import { type Quota, totalProblems } from './quotas.ts';
import { type Schedule, scheduleProblems } from './schedule.ts';
import type { ActivityStatus, ApplicationFlow } from './vocabulary.ts';

export const activityLifecycle = defineLifecycle<
  'edit' | 'submit' | 'approve' | 'reject',
  ActivityStatus,
  { status: ActivityStatus }
>({
  edit: { from: ['Draft'], to: 'Draft' },
  submit: { from: ['Draft'], to: 'PendingApproval' },
  approve: { from: ['PendingApproval'], to: 'Approved' },
  reject: { from: ['PendingApproval'], to: 'Rejected' },
});

export const REQUIRED_TO_SUBMIT = [
  'shortDescription',
  'description',
  'offerType',
  'sdgs',
  'participationMode',
  'languages',
  'offerStartDate',
  'offerEndDate',
  'periodStartDate',
  'periodEndDate',
] as const;

type Draft = Schedule &
  Record<(typeof REQUIRED_TO_SUBMIT)[number] | 'location', unknown> & {
    applicationFlow?: ApplicationFlow;
    needsHomeConfirmation?: boolean;
  };

/** A draft may be incomplete; this is everything that must hold before it is submitted. */
export function submissionProblems(draft: Draft): Problem[] {
  const isOnSite = draft.participationMode === 'InPerson' || draft.participationMode === 'Hybrid';
  return [
    ...missingFields(draft, isOnSite ? [...REQUIRED_TO_SUBMIT, 'location'] : REQUIRED_TO_SUBMIT),
    ...scheduleProblems(draft),
    ...(draft.needsHomeConfirmation && draft.applicationFlow === 'AutoEnrollment'
      ? [problem('NEEDS_APPROVAL_FLOW', 'needsHomeConfirmation')]
      : []),
  ];
}

/** An amended activity must still be complete, and have room for everyone who holds a place. */
export function amendmentProblems(
  amended: Draft & {
    maximumEnrollments: number | null;
    placesHeld: number;
    quotas: readonly Quota[];
  },
): Problem[] {
  const { maximumEnrollments, placesHeld } = amended;
  const problems = submissionProblems(amended);
  if (maximumEnrollments !== null && maximumEnrollments < placesHeld) {
    problems.push(problem('FEWER_PLACES_THAN_HELD', 'maximumEnrollments', { value: placesHeld }));
  } else problems.push(...totalProblems(amended, 'maximumEnrollments'));
  return problems;
}
