import { amendmentLifecycle, type AmendmentStatus } from '../amendments/lifecycle.ts';
import type { UserErrorCode } from '../platform/errors.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { activityLifecycle } from './lifecycle.ts';
import type { Progress } from './schedule.ts';
import type { ActivityStatus } from './vocabulary.ts';

interface ActivitySituation {
  status: ActivityStatus;
  progress: Progress;
  badgeId: string | null;
  revisionId: string | null;
  /** Why the viewer cannot apply, which is for the enrollment's lifecycle to say. */
  applicationRefusal: UserErrorCode | null;
  storedAmendment: { status: AmendmentStatus } | null;
}

type Check = Guard<ActivitySituation>;

const all =
  (...checks: Check[]): Check =>
  (activity) =>
    checks.map((check) => check(activity)).find((refusal) => refusal !== null) ?? null;

const statusIn =
  (...statuses: ActivityStatus[]): Check =>
  ({ status }) =>
    statuses.includes(status) ? null : 'WRONG_STATE';

const amendmentAllows =
  (event: Parameters<typeof amendmentLifecycle.guard>[0]): Check =>
  ({ storedAmendment }) =>
    amendmentLifecycle.guard(event)({ status: storedAmendment?.status ?? null });

const notCancelled: Check = ({ progress }) => (progress.isCancelled ? 'ACTIVITY_CANCELLED' : null);
const notEnded: Check = ({ progress }) => (progress.hasEnded ? 'WRONG_STATE' : null);
const ended: Check = ({ progress }) => (progress.hasEnded ? null : 'WRONG_STATE');
const hasNoBadge: Check = ({ badgeId }) => (badgeId === null ? null : 'BADGE_EXISTS');
const notRevised: Check = ({ revisionId }) => (revisionId === null ? null : 'WRONG_STATE');
const takesApplication: Check = ({ applicationRefusal }) => applicationRefusal;

/** What must hold of an activity for each action, whoever acts. */
export const ACTIVITY_GUARDS = {
  edit: activityLifecycle.guard('edit'),
  submit: activityLifecycle.guard('submit'),
  delete: statusIn('Draft'),
  revise: all(statusIn('Rejected'), notRevised),
  review: all(activityLifecycle.guard('approve'), notCancelled),
  readFeedback: all(statusIn('Approved'), notCancelled, ended),
  amend: all(statusIn('Approved'), notCancelled, amendmentAllows('propose')),
  reviewAmendment: amendmentAllows('approve'),
  withdrawAmendment: amendmentAllows('withdraw'),
  cancel: all(statusIn('PendingApproval', 'Approved'), notCancelled, notEnded),
  createBadge: all(hasNoBadge, statusIn('Draft', 'PendingApproval', 'Approved')),
  invite: all(statusIn('Approved'), notCancelled),
  keepDoor: statusIn('Approved'),
  planMeetings: all(statusIn('Draft', 'PendingApproval', 'Approved'), notCancelled),
  announce: statusIn('Approved'),
  save: statusIn('Approved'),
  enquire: statusIn('Approved'),
  apply: takesApplication,
};
