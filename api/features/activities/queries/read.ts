import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { ineligibilityOf } from '#domain/activities/eligibility.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { heldUnder, type HomeTally, shareOf } from '#domain/activities/quotas.ts';
import { type Progress, progressOf } from '#domain/activities/schedule.ts';
import { joinsWaitingList, mayApply } from '#domain/enrollments/lifecycle.ts';
import { type EnrollmentState, PLACE_HOLDING_STATES } from '#domain/enrollments/vocabulary.ts';
import { foundOne, type UserErrorCode } from '#domain/platform/errors.ts';
import type { StudyLevel } from '#domain/users/vocabulary.ts';
import { latestAmendment, type StoredAmendment, toAmendment } from '../../amendments/queries.ts';
import { imageOf } from '../../files/addresses.ts';
import type { ActivityTable } from '../tables.ts';
import { activityAccess } from './access.ts';
import { badgeAccess } from './badge-access.ts';
import { HOME_TALLIES } from './homes.ts';

/** An activity with what services need to know of it. Responses keep only the contract's part. */
export interface ActivityRecord extends Activity, Omit<Selectable<ActivityTable>, keyof Activity> {
  traits: TraitOf<typeof activityPolicy>[];
  progress: Progress;
  hasWaitingList: boolean;
  /** Empty unless it has quotas. */
  homeTallies: HomeTally[];
  storedAmendment: StoredAmendment | null;
  viewerStudyLevel: StudyLevel | null;
  viewerEnrollmentState: EnrollmentState | null;
  applicationRefusal: UserErrorCode | null;
}

const PLACES_HELD = sql<number>`(
  select coalesce(sum(count), 0) from enrollment_tallies
  where activity_id = activities.id and ${among('state', PLACE_HOLDING_STATES)})`;

const HAS_WAITING_LIST = sql<boolean>`coalesce((
  select count > 0 from enrollment_tallies where activity_id = activities.id and state = 'Waiting'), false)`;

const CO_ORGANISER_IDS = sql<string[]>`array(
  select user_id from co_organisers where activity_id = activities.id order by user_id)`;

export const HAS_COMMITTEE = sql<boolean>`exists (select from reviewers where activity_id = activities.id)`;

const TALLIES_IF_NEEDED = sql<HomeTally[]>`
  case when planned_quotas = '[]' or are_quotas_released then '[]' else ${HOME_TALLIES} end`;

const readActivities = batchRead(({ db, actor }, ids) =>
  db
    .selectFrom('activities')
    .leftJoin('badges', (join) =>
      join.onRef('badges.activityId', '=', 'activities.id').on(badgeAccess.visibleTo(actor)),
    )
    .leftJoin('enrollments as own', (join) =>
      join
        .onRef('own.activityId', '=', 'activities.id')
        .on(equals('own.applicant_id', userIdOf(actor))),
    )
    .selectAll('activities')
    .select([
      'badges.id as badgeId',
      'own.id as viewerEnrollmentId',
      'own.state as viewerEnrollmentState',
    ])
    .select([PLACES_HELD.as('placesHeld'), activityAccess.traits(actor).as('traits')])
    .select([
      HAS_WAITING_LIST.as('hasWaitingList'),
      HAS_COMMITTEE.as('hasCommittee'),
      TALLIES_IF_NEEDED.as('homeTallies'),
      sql<StudyLevel | null>`(select study_level from users where ${equals('users.id', userIdOf(actor))})`.as(
        'viewerStudyLevel',
      ),
      CO_ORGANISER_IDS.as('coOrganiserIds'),
      latestAmendment('activities.id').as('storedAmendment'),
    ])
    .where(among('activities.id', ids))
    .where(activityAccess.visibleTo(actor)),
);

export async function findActivities(
  ctx: Context,
  ids: readonly string[],
): Promise<ActivityRecord[]> {
  const { actor, clock } = ctx;
  const rows = await readActivities(ctx, ids);

  const now = clock.now();
  return rows.map((row) => {
    const progress = progressOf(row, now);
    const viewer = { institutionId: institutionIdOf(actor), studyLevel: row.viewerStudyLevel };
    const viewerIneligibility = actor.kind === 'user' ? ineligibilityOf(row, viewer) : null;
    const applicationRefusal = mayApply(row.viewerEnrollmentState, progress, viewerIneligibility);
    const quotas = row.areQuotasReleased ? [] : heldUnder(row.plannedQuotas, row.homeTallies);
    // A visitor's university is not known yet.
    const share =
      actor.kind === 'user'
        ? shareOf({ ...progress, quotas, homeTallies: row.homeTallies }, viewer.institutionId)
        : undefined;
    const allowedActions = activityPolicy.allowedActions(actor, {
      ...row,
      progress,
      applicationRefusal,
    });
    const isInsider = allowedActions.includes('viewInternals');
    return {
      ...row,
      progress,
      applicationRefusal,
      allowedActions,
      applicationStatus: progress.applicationStatus,
      placesLeft: progress.placesLeft,
      quotas,
      viewerIneligibility,
      joinsWaitingList: joinsWaitingList({ flow: row.applicationFlow, progress, share }),
      revisionId: isInsider ? row.revisionId : null,
      thumbnailImage: imageOf(ctx, row.thumbnailImageId),
      additionalImage: imageOf(ctx, row.additionalImageId),
      rejectionReason: isInsider ? row.rejectionReason : null,
      amendment: isInsider && row.storedAmendment ? toAmendment(row.storedAmendment) : null,
      joinEmailBodyOverride: allowedActions.includes('viewJoinText')
        ? row.joinEmailBodyOverride
        : null,
    };
  });
}

export async function getActivity(ctx: Context, id: string): Promise<ActivityRecord> {
  return foundOne(await findActivities(ctx, [id]));
}

/** Every change to an activity, its badge or its enrollments holds this lock, and takes it before writing. */
export async function lockActivity(ctx: Context, id: string): Promise<void> {
  await ctx.takeTurn(id);
  await ctx.db
    .selectFrom('activities')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
}

export async function getActivityLocked(ctx: Context, id: string): Promise<ActivityRecord> {
  await lockActivity(ctx, id);
  return getActivity(ctx, id);
}

/** The coordinator and the named co-organisers. */
export async function findOrganiserIds(
  { db }: Context,
  activity: Pick<Activity, 'id' | 'coordinatorId'>,
): Promise<string[]> {
  const rows = await db
    .selectFrom('coOrganisers')
    .select('userId')
    .where('activityId', '=', activity.id)
    .execute();
  return [activity.coordinatorId, ...rows.map(({ userId }) => userId)];
}

/** Those that are submitted or approved, and neither over nor cancelled. */
export function findRunningCoordinatedBy(
  { db, clock }: Context,
  coordinatorId: string,
): Promise<{ id: string; title: string }[]> {
  return db
    .selectFrom('activities')
    .select(['id', 'title'])
    .where((where) => where.and({ coordinatorId, cancelledAt: null }))
    .where('status', 'in', ['PendingApproval', 'Approved'])
    .where(sql<boolean>`coalesce(period_ends_at > ${clock.now()}, true)`)
    .orderBy('title')
    .execute();
}
