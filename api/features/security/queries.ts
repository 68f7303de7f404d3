import { type RawBuilder, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { Actor } from '#domain/access/actor.ts';
import { UNPRIVILEGED_ROLES } from '#domain/access/assurance.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { SecuritySettings } from '#domain/security/contract.ts';

type Stored = Omit<SecuritySettings, 'privilegedWithoutFactor'>;

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** One row. */
    securitySettings: Stored;
  }
}

/** For a query over `users`. */
export const HAS_FACTOR = sql<boolean>`exists (
  select from factors where factors.user_id = users.id and added_at is not null)`;

/** For a query over `sessions`: whether it is within the lifetime that an Admin may have set. */
export const isLive = (now: Instant): RawBuilder<boolean> => sql`coalesce(
  sessions.created_at + (select make_interval(hours => sign_in_hours) from security_settings) > ${now}, true)`;

const IS_PRIVILEGED = sql<boolean>`users.id in (
  select user_id from user_roles where is_validated and not ${among('role', UNPRIVILEGED_ROLES)})`;

export function getSecuritySettings({ db }: Context): Promise<Stored> {
  return db.selectFrom('securitySettings').selectAll().executeTakeFirstOrThrow();
}

/** False when someone else has changed them since that version. */
export async function changeSecuritySettings(
  { db }: Context,
  version: number,
  changes: Updateable<Stored>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('securitySettings')
    .set({ ...changes, version: version + 1 })
    .where('version', '=', version)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function deleteOutlivedSessions({ db, clock }: Context): Promise<void> {
  await sql`delete from sessions where not ${isLive(clock.now())}`.execute(db);
}

export async function isPrivileged({ db }: Context, userId: string): Promise<boolean> {
  const rows = await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where(IS_PRIVILEGED)
    .execute();
  return rows.length > 0;
}

export async function countPrivilegedWithoutFactor({ db }: Context): Promise<number> {
  const { count } = await db
    .selectFrom('users')
    .select(sql<number>`count(*)`.as('count'))
    .where(sql<boolean>`not ${HAS_FACTOR} and suspended_at is null and ${IS_PRIVILEGED}`)
    .executeTakeFirstOrThrow();
  return count;
}

/** Every list that finds people by their names must hold this. */
export function maySearchPeople(actor: Actor): RawBuilder<boolean> {
  const isKnown =
    actor.kind === 'user'
      ? actor.institutionId !== null || actor.roles.length > 0
      : actor.kind !== 'visitor';
  return isKnown ? sql`true` : sql`not (select is_people_search_closed from security_settings)`;
}
