import { definePolicy, type Grant, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES } from '../activities/policy.ts';
import {
  amendmentLifecycle,
  type AmendmentOutcome,
  type AmendmentStatus,
} from '../amendments/lifecycle.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { badgeLifecycle } from './lifecycle.ts';
import type { BadgeStatus } from './vocabulary.ts';

const reviewersWhen = <const Trait extends string>(trait: Trait): Grant<Trait | 'local'>[] => [
  grant<Trait | 'local'>('OfferApprover', 'local', trait),
  grant<Trait | 'local'>('AcademicCoordinator', 'local', trait),
  grant('GlobalOfferApprover', trait),
  grant('GlobalAcademicCoordinator', trait),
];

const DECIDERS = [...reviewersWhen('independent'), grant('Admin')];

type Check = Guard<{ status: BadgeStatus; storedAmendment: { status: AmendmentStatus } | null }>;

const amendmentAllows =
  (event: 'propose' | AmendmentOutcome): Check =>
  ({ status, storedAmendment }) =>
    status === 'Approved'
      ? amendmentLifecycle.guard(event)({ status: storedAmendment?.status ?? null })
      : 'WRONG_STATE';

export const badgePolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    published: 'it and its activity are approved',
    submitted: 'it has been submitted at least once',
    independent:
      'they neither created it, nor proposed its pending amendment, nor created or organise its activity',
  },
  grants: {
    view: [grant('anyone', 'published'), ...ACTIVITY_MANAGERS, ...reviewersWhen('submitted')],
    viewInternals: [...ACTIVITY_MANAGERS, ...reviewersWhen('submitted')],
    manage: ACTIVITY_MANAGERS,
    edit: ACTIVITY_MANAGERS,
    submit: ACTIVITY_MANAGERS,
    review: DECIDERS,
    amend: ACTIVITY_MANAGERS,
    withdrawAmendment: ACTIVITY_MANAGERS,
    reviewAmendment: DECIDERS,
  },
  guards: {
    edit: badgeLifecycle.guard('edit'),
    submit: badgeLifecycle.guard('submit'),
    review: badgeLifecycle.guard('approve'),
    amend: amendmentAllows('propose'),
    withdrawAmendment: amendmentAllows('withdraw'),
    reviewAmendment: amendmentAllows('approve'),
  },
});
