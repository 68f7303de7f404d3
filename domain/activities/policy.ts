import { type Actor, hasRole } from '../access/actor.ts';
import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_GUARDS } from './guards.ts';

/** Traits that an activity's badge, enrollments and assertions take from it. */
export const ACTIVITY_TIES = {
  local: 'the activity belongs to their institution',
  organiser: 'they coordinate or co-organise the activity',
} as const;

/** For the enrollments and assertions that a service key reads because it hosts their activity. */
export const KEY_TRAITS = { unlimited: 'the key is not limited to its own students' } as const;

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

const DECIDERS = [
  grant('OfferApprover', 'local', 'independent'),
  grant('GlobalOfferApprover', 'independent'),
  grant('Admin'),
];

/** A key then acts as the coordinator, whose own rights must hold too. */
const MANAGERS_AND_KEYS = [...ACTIVITY_MANAGERS, grant('ManageActivities', 'local', 'external')];

export const activityPolicy = definePolicy({
  traits: {
    ...ACTIVITY_TIES,
    approved: 'it is approved',
    external: 'it has an external identifier',
    submitted: 'it or its badge has been submitted',
    independent: 'they neither created nor organise it, nor proposed its pending amendment',
    coordinator: 'they are its coordinator',
    reviewer: 'they are on its committee',
    doorHelper: 'they have been named to help at its door',
    participant: 'they have accepted a place in it',
  },
  grants: {
    view: [
      grant('anyone', 'approved'),
      ...ACTIVITY_MANAGERS,
      ...REVIEWERS,
      grant('AcademicCoordinator', 'local', 'submitted'),
      grant('GlobalAcademicCoordinator', 'submitted'),
      grant('ReadCatalogue', 'local'),
      grant('WriteDrafts', 'local'),
      grant('ManageActivities', 'local'),
    ],
    viewInternals: [...MANAGERS_AND_KEYS, ...REVIEWERS],
    readFeedback: [...ACTIVITY_MANAGERS, ...REVIEWERS],
    viewJoinText: [...ACTIVITY_MANAGERS, ...REVIEWERS, grant('user', 'participant')],
    viewJoinLinks: [...ACTIVITY_MANAGERS, grant('user', 'participant')],
    manage: ACTIVITY_MANAGERS,
    planMeetings: ACTIVITY_MANAGERS,
    edit: ACTIVITY_MANAGERS,
    submit: MANAGERS_AND_KEYS,
    delete: MANAGERS_AND_KEYS,
    revise: ACTIVITY_MANAGERS,
    createBadge: ACTIVITY_MANAGERS,
    amend: ACTIVITY_MANAGERS,
    withdrawAmendment: ACTIVITY_MANAGERS,
    cancel: MANAGERS_AND_KEYS,
    invite: ACTIVITY_MANAGERS,
    keepDoor: [...ACTIVITY_MANAGERS, grant('user', 'doorHelper')],
    announce: ACTIVITY_MANAGERS,
    readAnnouncements: [...ACTIVITY_MANAGERS, grant('user', 'participant')],
    handOver: [grant('user', 'coordinator'), grant('LocalAdmin', 'local'), grant('Admin')],
    review: DECIDERS,
    reviewAmendment: DECIDERS,
    score: [grant('user', 'reviewer')],
    apply: [grant('user')],
    save: [grant('user')],
    enquire: [grant('user')],
  },
  guards: ACTIVITY_GUARDS,
});
