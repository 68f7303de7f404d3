import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals, hasWords } from '#api/platform/db/conditions.ts';
import { paginate } from '#api/platform/db/paginate.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { attendanceEndpoints } from '#domain/attendance/contract.ts';
import { REGISTERED_STATES } from '#domain/attendance/rules.ts';
import type { RegisterEntry } from '#domain/attendance/schemas.ts';
import { attendanceOf, type EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { fullName } from '#domain/users/names.ts';
import { activityAccess } from '../../activities/queries/access.ts';
import { enrollmentListing } from '../../enrollments/queries/list.ts';
import { findCheckIns } from './check-ins.ts';

/** As much of an enrollment as a door needs. A door helper can read no more of it. */
export interface Holder {
  id: string;
  activityId: string;
  applicantId: string;
  state: EnrollmentState;
  name: string;
  institutionName: string | null;
  isManaged: boolean;
}

/** It checks no rights. */
export async function findHolders(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<Holder[]> {
  const rows = await db
    .selectFrom('enrollments')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .innerJoin('users', 'users.id', 'enrollments.applicantId')
    .leftJoin('institutions', 'institutions.id', 'enrollments.homeInstitutionId')
    .select(['enrollments.id', 'activityId', 'applicantId', 'state'])
    .select(['users.name', 'users.surname', 'institutions.name as institutionName'])
    .select(activityAccess.allows(actor, 'manage').as('isManaged'))
    .where(among('enrollments.id', ids))
    .execute();
  return rows.map((row) => ({ ...row, name: fullName(row) }));
}

/** The actor's enrollment, if they have one, in a meeting's activity. */
export async function findOwnIdsAt({ db, actor }: Context, meetingId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('meetings')
    .innerJoin('enrollments', 'enrollments.activityId', 'meetings.activityId')
    .select('enrollments.id')
    .where('meetings.id', '=', meetingId)
    .where(equals('enrollments.applicant_id', userIdOf(actor)))
    .execute();
  return rows.map(({ id }) => id);
}

async function loadEntries(ctx: Context, ids: readonly string[]): Promise<RegisterEntry[]> {
  const checkInsOf = await findCheckIns(ctx, ids);
  return (await findHolders(ctx, ids)).map((holder) => ({
    ...holder,
    enrollmentId: holder.id,
    isConfirmed: holder.state !== 'Offered',
    participated: holder.isManaged ? attendanceOf(holder.state) : null,
    checkIns: checkInsOf.get(holder.id) ?? [],
  }));
}

export function listRegister(
  ctx: Context,
  request: InputOf<typeof attendanceEndpoints.listRegister>,
): Promise<Page<RegisterEntry>> {
  const { table, joins, sorts } = enrollmentListing(ctx, {});
  const where = allOf(
    equals('enrollments.activity_id', request.activityId),
    among('enrollments.state', REGISTERED_STATES),
    activityAccess.allows(ctx.actor, 'keepDoor'),
    hasWords('users.folded_name', request.namePattern),
  );
  return paginate(
    ctx.db,
    {
      table,
      joins,
      where,
      sortsLast: true,
      sorts: { Name: sorts.ApplicantName },
      load: (ids) => loadEntries(ctx, ids),
    },
    request,
  );
}

export interface Unmarked {
  id: string;
  activityId: string;
  attended: number;
}

/** The participants whom nobody has marked as present or absent, with their number of check-ins. */
export function findUnmarked({ db }: Context, activityIds: readonly string[]): Promise<Unmarked[]> {
  return db
    .selectFrom('enrollments')
    .select(['id', 'activityId'])
    .select(
      sql<number>`(select count(*) from check_ins where enrollment_id = enrollments.id)`.as(
        'attended',
      ),
    )
    .where(among('activity_id', activityIds))
    .where('state', '=', 'Enrolled')
    .orderBy('id')
    .execute();
}
