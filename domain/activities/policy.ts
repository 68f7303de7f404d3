import { type Actor, hasRole } from '../access/actor.ts';
import { definePolicy, grant } from '../access/policy.ts';
import { mayApply } from '../enrollments/lifecycle.ts';
import type { EnrollmentState } from '../enrollments/vocabulary.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { activityLifecycle } from './lifecycle.ts';
import type { Progress } from './schedule.ts';
import type { ActivityStatus } from './vocabulary.ts';

/** Traits that an activity's badge, enrollments and assertions take from it. */
export const ACTIVITY_TIES = {
  local: 'the activity belongs to their institution',
  organiser: 'they coordinate or co-organise the activity',
} as const;

export const ACTIVITY_MANAGERS = [
  grant('user', 'organiser'),
  grant('LocalAdmin', 'local'),
  grant('Admin'),
];

/** A JointDegreeCoordinator co-organises each FullStudyProgramme that lists this institution. */
export function jointDegreeInstitution(actor: Actor): string | null {
  return actor.kind === 'user' && hasRole(actor, 'JointDegreeCoordinator')
    ? actor.institutionId
    : null;
}

const REVIEWERS = [
  grant('OfferApprover', 'local', 'submitted'),
  grant('GlobalOfferApprover', 'submitted'),
];

interface ActivitySituation {
  status: ActivityStatus;
  progress: Progress;
  badgeId: string | null;
  viewerEnrollmentState: EnrollmentState | null;
}

const hasNoBadge: Guard<ActivitySituation> = ({ badgeId, status }) => {
  if (badgeId !== null) return 'BADGE_EXISTS';
  return status === 'Rejected' ? 'WRONG_STATE' : null;
};

export const activityPolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    approved: 'it is approved',
    submitted: 'it or its badge has been submitted',
    independent: 'they neither created nor organise it',
    participant: 'they have accepted a place in it',
  },
  grants: {
    view: [
      grant('anyone', 'approved'),
      ...ACTIVITY_MANAGERS,
      ...REVIEWERS,
      grant('AcademicCoordinator', 'local', 'submitted'),
      grant('GlobalAcademicCoordinator', 'submitted'),
    ],
    viewInternals: [...ACTIVITY_MANAGERS, ...REVIEWERS],
    viewJoinText: [...ACTIVITY_MANAGERS, ...REVIEWERS, grant('user', 'participant')],
    manage: ACTIVITY_MANAGERS,
    edit: ACTIVITY_MANAGERS,
    submit: ACTIVITY_MANAGERS,
    createBadge: ACTIVITY_MANAGERS,
    review: [
      grant('OfferApprover', 'local', 'independent'),
      grant('GlobalOfferApprover', 'independent'),
      grant('Admin'),
    ],
    apply: [grant('user')],
  },
  guards: {
    edit: activityLifecycle.guard('edit'),
    submit: activityLifecycle.guard('submit'),
    review: activityLifecycle.guard('approve'),
    createBadge: hasNoBadge,
    apply: ({ viewerEnrollmentState, progress }: ActivitySituation) =>
      mayApply(viewerEnrollmentState, progress),
  },
});
