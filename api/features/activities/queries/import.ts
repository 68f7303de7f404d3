import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf } from '#api/platform/db/conditions.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Activity } from '#domain/activities/contract.ts';
import type { ActivityTable } from '../tables.ts';
import { activityAccess } from './access.ts';

/** Keeps a statement well under PostgreSQL's 65,535 parameters. */
const ROWS_PER_INSERT = 500;

export type Candidate = Pick<
  Activity,
  'id' | 'externalId' | 'title' | 'periodStartDate' | 'status'
>;

/** The provider's activities that rows could match, locked, as is the taking of its identifiers. */
export async function lockImportCandidates(
  { db, actor }: Context,
  providerId: string,
  externalIds: string[],
): Promise<Candidate[]> {
  await lockByName(db, `external ids of ${providerId}`);
  return db
    .selectFrom('activities')
    .select(['id', 'externalId', 'title', 'periodStartDate', 'status'])
    .where('providerId', '=', providerId)
    .where(
      anyOf(
        among('external_id', externalIds),
        allOf(activityAccess.allows(actor, 'manage'), sql<boolean>`status <> 'Rejected'`),
      ),
    )
    .execute();
}

/** In the order of their ids, so that two requests cannot each hold what the other needs. */
export async function lockActivities({ db }: Context, ids: readonly string[]): Promise<void> {
  await db
    .selectFrom('activities')
    .select('id')
    .where(among('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export async function insertActivities(
  { db }: Context,
  activities: Insertable<ActivityTable>[],
): Promise<void> {
  for (let start = 0; start < activities.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto('activities')
      .values(activities.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}
