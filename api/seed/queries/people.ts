import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NAMES, UNIVERSITIES } from '../../demo/content/universities.ts';
import type { Plan } from '../plan.ts';
import { chance, daysAgo, favourite, idOf, N, numbers, oneOf } from './chance.ts';

const INSTITUTIONS = UNIVERSITIES.length;
/** An Admin, then a LocalAdmin and an OfferApprover for each institution. */
const ADMINISTRATORS = 1 + 2 * INSTITUTIONS;

const GIVEN_NAMES = Object.values(NAMES).flatMap(({ given }) => given);
/** "Example" in the alliance's languages. With the user's number, none passes for a real name. */
const SURNAMES = [
  'Example',
  'Exemplu',
  'Beispiel',
  'Esempio',
  'Exemple',
  'Ejemplo',
  'Örnek',
  'Példa',
];

const staffOf = (plan: Plan): number => ADMINISTRATORS + plan.coordinators;
export const studentsOf = (plan: Plan): number => plan.users - staffOf(plan);

export function coordinatorOf(plan: Plan, activity: RawBuilder<unknown>): RawBuilder<number> {
  return sql`(${sql.lit(ADMINISTRATORS)} + ${favourite(plan.coordinators, 'coordinator', activity)})`;
}

export function institutionOfStaff(user: RawBuilder<unknown>): RawBuilder<unknown> {
  return idOf('Institution', sql`1 + (${user}) % ${sql.lit(INSTITUTIONS)}`);
}

type Group = Record<'number' | 'size', RawBuilder<unknown>> & { kind: string };

/**
 * The student at a place in a group, in which nobody comes twice. Each group draws on the first so
 * many students, which makes those with low numbers the busiest.
 */
export function studentIn(
  plan: Plan,
  { kind, number, size }: Group,
  place: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const students = sql.lit(studentsOf(plan));
  const pool = sql`greatest(${size}, ceil(${students} * ${chance(`${kind} pool`, number)})::int)`;
  const start = sql`floor(${students} * ${chance(`${kind} start`, number)})::int`;
  return idOf('User', sql`${sql.lit(staffOf(plan) + 1)} + (${start} + ${place}) % ${pool}`);
}

/** Nobody has a password, and every address is under `.example`, which no mail reaches. */
export async function insertPeople({ db }: Context, plan: Plan): Promise<void> {
  const universities = UNIVERSITIES.map(
    ([name, city, country, latitude, longitude, timeZone], index) =>
      sql`(${idOf('Institution', sql.lit(index + 1))}, ${name}, ${`university${index + 1}.example`},
        ${city}, ${country}, ${latitude}, ${longitude}, ${timeZone})`,
  );
  await sql`
    insert into institutions (id, name, domain, city, country, latitude, longitude, time_zone)
    values ${sql.join(universities)}`.execute(db);

  const joinedAt = daysAgo(plan, sql`1200 - 100.0 * n / ${plan.users}`);
  await sql`
    insert into users (id, email, name, surname, language, send_notifications, institution_id,
      created_at, confirmed_at)
    select ${idOf('User')}, 'person' || n || '@seed.example', ${oneOf(GIVEN_NAMES, 'name')},
      ${oneOf(SURNAMES, 'surname')} || '-' || n, case when n % 7 = 0 then 'ro' else 'en' end, true,
      case when n <= ${staffOf(plan)} then ${institutionOfStaff(N)}
        else ${idOf('Institution', favourite(INSTITUTIONS, 'home'))} end,
      ${joinedAt}, ${joinedAt}
    from ${numbers(plan.users)}`.execute(db);

  await sql`
    insert into user_roles (id, user_id, role, is_validated, created_at)
    select ${idOf('UserRole')}, ${idOf('User')},
      case when n = 1 then 'Admin'
        when n <= ${1 + INSTITUTIONS} then 'LocalAdmin'
        when n <= ${ADMINISTRATORS} then 'OfferApprover'
        when n <= ${staffOf(plan)} then 'ActivityCoordinator' else 'Student' end,
      true, ${joinedAt}
    from ${numbers(plan.users)}`.execute(db);
}
