import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf } from '#api/platform/db/conditions.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityAccess } from './access.ts';
import { lockExternalIds } from './write.ts';

export type Candidate = Pick<
  Activity,
  'id' | 'externalId' | 'title' | 'periodStartDate' | 'status'
>;

/** The provider's activities that rows could match, locked, as is the taking of its identifiers. */
export async function lockImportCandidates(
  ctx: Context,
  providerId: string,
  externalIds: string[],
): Promise<Candidate[]> {
  const { db, actor } = ctx;
  await lockExternalIds(ctx, providerId);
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
export async function lockActivities(
  { db, takeTurn }: Context,
  ids: readonly string[],
): Promise<void> {
  if (ids[0]) await takeTurn(ids[0]);
  await db
    .selectFrom('activities')
    .select('id')
    .where(among('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}
