import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Particulars } from '../tables.ts';

export interface Student {
  id: string;
  applicantId: string;
  name: string;
  surname: string;
  studentNumber: string | null;
  homeInstitutionId: string | null;
  homeName: string | null;
  credits: number;
  /** Those on their present transcript. */
  particulars: Particulars | null;
}

/** The owner of one result, or else those of an activity's drafts. */
export function findStudents({ db }: Context, activityId: string, id?: string): Promise<Student[]> {
  return db
    .selectFrom('results')
    .innerJoin('enrollments', 'enrollments.id', 'results.enrollmentId')
    .innerJoin('users', 'users.id', 'results.applicantId')
    .leftJoin('institutions', 'institutions.id', 'enrollments.homeInstitutionId')
    .select(['enrollments.id', 'results.applicantId', 'homeInstitutionId', 'credits'])
    .select(['users.name', 'surname', 'studentNumber', 'institutions.name as homeName'])
    .select('particulars')
    .where('activityId', '=', activityId)
    .where(id ? sql<boolean>`enrollments.id = ${id}` : sql<boolean>`released_at is null`)
    .execute();
}

export function findMeetingPlaces(
  { db }: Context,
  activityId: string,
): Promise<{ startsAt: Instant; endsAt: Instant; isOnSite: boolean; isOnline: boolean }[]> {
  return db
    .selectFrom('meetings')
    .select(['startsAt', 'endsAt'])
    .select(sql<boolean>`location is not null`.as('isOnSite'))
    .select(sql<boolean>`join_url is not null`.as('isOnline'))
    .where('activityId', '=', activityId)
    .orderBy('startsAt')
    .execute();
}
