import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, anyOf } from '#api/platform/db/conditions.ts';
import type { Committee } from '#domain/reviews/contract.ts';
import { activityAccess } from '../../activities/queries/access.ts';

/** For an activity's organisers and its reviewers. */
export function findCommittees(
  { db, actor }: Context,
  activityIds: readonly string[],
): Promise<Committee[]> {
  return db
    .selectFrom('committees')
    .innerJoin('activities', 'activities.id', 'committees.activityId')
    .select(['activities.id', 'committees.version', 'criteria'])
    .select([
      sql<
        string[]
      >`array(select user_id from reviewers where activity_id = activities.id order by user_id)`.as(
        'reviewerIds',
      ),
      sql<boolean>`exists (select from scores join enrollments on enrollments.id = enrollment_id
        where activity_id = activities.id)`.as('hasScores'),
    ])
    .where(among('activities.id', activityIds))
    .where(anyOf(activityAccess.allows(actor, 'manage'), activityAccess.allows(actor, 'score')))
    .execute();
}

export async function replaceCommittee(
  { db }: Context,
  { id: activityId, reviewerIds, ...committee }: Pick<Committee, 'id' | 'reviewerIds' | 'criteria'>,
): Promise<void> {
  const criteria = JSON.stringify(committee.criteria);
  await db
    .insertInto('committees')
    .values({ activityId, criteria })
    .onConflict((conflict) =>
      conflict.column('activityId').doUpdateSet({ criteria, version: sql`committees.version + 1` }),
    )
    .execute();
  await db.deleteFrom('reviewers').where('activityId', '=', activityId).execute();
  await sql`insert into reviewers (activity_id, user_id) select ${activityId}, unnest(${reviewerIds}::text[])`.execute(
    db,
  );
}

/** The criteria alone: reviewers have agreed to one round. */
export async function copyCriteria(
  { db }: Context,
  sourceId: string,
  activityId: string,
): Promise<void> {
  await sql`insert into committees (activity_id, criteria)
    select ${activityId}, criteria from committees where activity_id = ${sourceId}`.execute(db);
}

export async function moveCommitteesToRevisions(
  { db }: Context,
  rejectedIds: readonly string[],
): Promise<void> {
  await sql`update committees set activity_id = revision_id from activities
    where activities.id = activity_id and ${among('activities.id', rejectedIds)}`.execute(db);
}
