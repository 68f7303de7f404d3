import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { chunksOf } from '#api/platform/db/sets.ts';
import type { OfferField } from '#domain/activities/offer-fields.ts';
import type { OfferType } from '#domain/activities/vocabulary.ts';
import type { DateRange } from '#domain/annual-report/periods.ts';
import type { Mobility } from '#domain/annual-report/vocabulary.ts';
import type { CalendarDate } from '#domain/platform/time.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import type { StudyLevel } from '#domain/users/vocabulary.ts';
import { endsIn, participationsOf } from './participations.ts';

export interface Participation {
  /** The user's id or, once they are erased, the row's. */
  personKey: string;
  activityId: string;
  title: string;
  offerType: OfferType;
  offerFields: OfferField[];
  sdgs: Sdg[];
  periodStartDate: CalendarDate;
  periodEndDate: CalendarDate;
  home: string | null;
  host: string;
  mobility: Mobility;
  studyLevel: StudyLevel | null;
  isCompleted: boolean;
  creditsEarned: number;
  creditsRecognised: number;
}

/** Every participation in the range, whoever asks. Within an activity their order is random. */
export async function* readParticipations(
  { db }: Context,
  range: DateRange,
): AsyncGenerator<readonly Participation[]> {
  const activities = await db
    .selectFrom('activities')
    .select('id')
    .where(endsIn(range))
    .orderBy('periodEndDate')
    .orderBy('id')
    .execute();
  for (const ids of chunksOf(activities.map(({ id }) => id))) {
    const { rows } = await sql<Participation>`
      with ${participationsOf(among('id', ids))}
      select coalesce(applicant_id, participations.id) as person_key, activity_id, title, offer_type, offer_fields, sdgs,
        period_start_date, period_end_date, home.name as home, host.name as host,
        coalesce(moved, 'NotMobile') as mobility, study_level, is_completed, credits_earned, credits_recognised
      from participations join activities on activities.id = activity_id
      join institutions host on host.id = activities.provider_id
      left join institutions home on home.id = home_institution_id
      where is_participant order by period_end_date, activity_id, random()`.execute(db);
    yield* chunksOf(rows);
  }
}
