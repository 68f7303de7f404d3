import { definePolicy, type Grant, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES } from '../activities/policy.ts';
import { badgeLifecycle } from './lifecycle.ts';

const reviewersWhen = <const Trait extends string>(trait: Trait): Grant<Trait | 'local'>[] => [
  grant<Trait | 'local'>('OfferApprover', 'local', trait),
  grant<Trait | 'local'>('AcademicCoordinator', 'local', trait),
  grant('GlobalOfferApprover', trait),
  grant('GlobalAcademicCoordinator', trait),
];

export const badgePolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    published: 'it and its activity are approved',
    submitted: 'it has been submitted at least once',
    independent: 'they neither created it nor created or organise its activity',
  },
  grants: {
    view: [grant('anyone', 'published'), ...ACTIVITY_MANAGERS, ...reviewersWhen('submitted')],
    viewInternals: [...ACTIVITY_MANAGERS, ...reviewersWhen('submitted')],
    manage: ACTIVITY_MANAGERS,
    edit: ACTIVITY_MANAGERS,
    submit: ACTIVITY_MANAGERS,
    review: [...reviewersWhen('independent'), grant('Admin')],
  },
  guards: {
    edit: badgeLifecycle.guard('edit'),
    submit: badgeLifecycle.guard('submit'),
    review: badgeLifecycle.guard('approve'),
  },
});
