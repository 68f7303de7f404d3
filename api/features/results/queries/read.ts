import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, amongIfAny, anyOf } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { CreditTotals, Result, resultEndpoints } from '#domain/results/contract.ts';
import type { RecognitionStatus } from '#domain/results/vocabulary.ts';
import { transcriptPath } from '#domain/transcripts/code.ts';
import { enrollmentAccess } from '../../enrollments/queries/access.ts';
import { enrollmentListing } from '../../enrollments/queries/list.ts';
import type { EnrollmentRecord } from '../../enrollments/queries/read.ts';

const IS_RELEASED = sql<boolean>`results.released_at is not null`;

const RECOGNITION_STATUS = sql<RecognitionStatus | null>`case
  when recognitions.credits = results.credits then 'Recognised'
  when recognitions.credits = 0 then 'Refused'
  when recognitions.credits > 0 then 'Partial'
  when ${IS_RELEASED} and results.credits > 0 and enrollments.home_institution_id is not null
    then 'Pending' end`;

/** Those that are not released are left out for all but the organisers. */
export async function findResults(
  { db, actor, config }: Context,
  ids: readonly string[],
): Promise<Result[]> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('enrollments', 'enrollments.id', 'results.enrollmentId')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .innerJoin('users', 'users.id', 'results.applicantId')
    .leftJoin('recognitions', 'recognitions.enrollmentId', 'results.enrollmentId')
    .select(['enrollments.id', 'results.version', 'isPassed', 'mark', 'results.credits'])
    .select(['releasedAt', 'code', 'studentNumber', RECOGNITION_STATUS.as('status')])
    .select(['recognitions.credits as recognised', 'recognitions.reason', 'decidedAt'])
    .where(among('results.enrollment_id', ids))
    .where(
      anyOf(
        enrollmentAccess.allows(actor, 'recordResult'),
        allOf(IS_RELEASED, enrollmentAccess.allows(actor, 'viewResult')),
      ),
    )
    .execute();
  if (rows.length === 0) return [];
  const corrections = await db
    .selectFrom('resultCorrections')
    .select(['enrollmentId', 'isPassed', 'mark', 'credits'])
    .select(['recognisedCredits', 'reason', 'correctedAt'])
    .where(among('enrollment_id', ids))
    .orderBy('version', 'desc')
    .execute();
  return rows.map(({ code, status, recognised, reason, decidedAt, ...result }) => ({
    ...result,
    studentNumber: code && result.studentNumber,
    transcriptUrl: code && config.publicUrl + transcriptPath(code),
    corrections: corrections.filter(({ enrollmentId }) => enrollmentId === result.id),
    recognition: status && { status, credits: recognised, reason, decidedAt },
  }));
}

export function listResults(
  ctx: Context,
  request: InputOf<typeof resultEndpoints.list>,
): Promise<Page<EnrollmentRecord>> {
  const { joins, where, sorts, ...listing } = enrollmentListing(ctx, request);
  return paginate(
    ctx.db,
    {
      ...listing,
      tally: undefined,
      joins: sql`${joins} join results on results.enrollment_id = enrollments.id
        left join recognitions on recognitions.enrollment_id = enrollments.id
        cross join lateral (select ${RECOGNITION_STATUS} as recognition) as standing`,
      where: allOf(
        where,
        IS_RELEASED,
        enrollmentAccess.allows(ctx.actor, 'viewResult'),
        amongIfAny('standing.recognition', request.recognitions),
      ),
      sorts: { ...sorts, ReleaseDate: byNewest('results.released_at') },
    },
    request,
  );
}

/** Summed as decimals, since fractions of credits do not add up exactly in binary. */
export function getCreditTotals({ db, actor }: Context): Promise<CreditTotals> {
  const total = (column: string): ReturnType<typeof sql<number>> =>
    sql`coalesce(sum(${sql.ref(column)}::numeric), 0)::float8`;
  return db
    .selectFrom('results')
    .leftJoin('recognitions', 'recognitions.enrollmentId', 'results.enrollmentId')
    .select([total('results.credits').as('earned'), total('recognitions.credits').as('recognised')])
    .where('results.applicantId', '=', signedInUser(actor).userId)
    .where(IS_RELEASED)
    .executeTakeFirstOrThrow();
}
