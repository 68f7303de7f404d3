import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { ATTENDED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { ResultSheet } from '#domain/results/contract.ts';
import type { Scale } from '#domain/results/marks.ts';
import { activityAccess } from '../../activities/queries/access.ts';

/** For an activity's organisers. Every activity has one, although an untouched one has no row. */
export async function findSheets(
  { db, actor }: Context,
  activityIds: readonly string[],
): Promise<ResultSheet[]> {
  const { rows } = await sql<ResultSheet>`
    select activities.id, coalesce(sheet.version, 0) as version, lowest, highest,
      coalesce(names, '{}') as names, counts.*
    from activities left join result_sheets as sheet on sheet.activity_id = activities.id,
    lateral (
      select count(*) filter (where enrollment_id is null) as missing_count,
        count(enrollment_id) filter (where released_at is null) as draft_count,
        count(released_at) as released_count
      from enrollments left join results on enrollment_id = enrollments.id
      where enrollments.activity_id = activities.id and ${among('state', ATTENDED_STATES)}) as counts
    where ${among('activities.id', activityIds)} and ${activityAccess.allows(actor, 'manage')}`.execute(
    db,
  );
  return rows;
}

/** Follows each write to its results. Gives the sheet its next version, and a scale if there is one. */
export async function touchSheet(
  { db }: Context,
  activityId: string,
  scale?: Scale,
): Promise<void> {
  const hasResults = sql<boolean>`exists (
    select from results join enrollments on id = enrollment_id where activity_id = ${activityId})`;
  const columns = { hasResults, ...(scale && { ...scale, names: [...scale.names] }) };
  await db
    .insertInto('resultSheets')
    .values({ activityId, names: [], ...columns })
    .onConflict((conflict) =>
      conflict
        .column('activityId')
        .doUpdateSet({ ...columns, version: sql`result_sheets.version + 1` }),
    )
    .execute();
}

export async function copyScale({ db }: Context, sourceId: string, id: string): Promise<void> {
  await sql`insert into result_sheets (activity_id, lowest, highest, names)
    select ${id}, lowest, highest, names from result_sheets where activity_id = ${sourceId}`.execute(
    db,
  );
}

export async function findMarksGiven({ db }: Context, activityId: string): Promise<string[]> {
  const { rows } = await sql<{ mark: string }>`
    select distinct mark from results join enrollments on id = enrollment_id
    where activity_id = ${activityId} and mark is not null`.execute(db);
  return rows.map(({ mark }) => mark);
}
